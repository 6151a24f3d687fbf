file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|web)/[^/]+$")

add_library(tacit_static STATIC ${library_sources})
target_link_libraries(tacit_static PUBLIC tacit_dependencies)
# Parsing GLib's header is half of the time that a file takes to compile.
target_precompile_headers(tacit_static PRIVATE "$<$<COMPILE_LANGUAGE:C>:<glib.h$<ANGLE-R>>")
set_source_files_properties(src/session/folder.c src/solve/sat.cpp src/reader/network/layers.c
                            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# A language model is held to the published schema of the rule form.
file(READ docs/form.schema.json form_schema HEX)
string(REGEX REPLACE "(..)" "0x\\1," form_schema ${form_schema})
file(CONFIGURE OUTPUT generated/form_schema.h CONTENT "static const unsigned char FORM_SCHEMA[] = {${form_schema}};\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/form.schema.json)
set_source_files_properties(src/reader/llm.c PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)

# The program finds its data at ../share/tacit when installed, and at share/tacit in the build tree.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tacit)
foreach(folder models examples)
  set(link ${PROJECT_BINARY_DIR}/share/tacit/${folder})
  if(NOT EXISTS ${link}) # making it anew would hide it from a running program for a moment
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${link} SYMBOLIC)
  endif()
endforeach()

# At -O2 GCC leaves the network's loops unvectorized, which costs a third of its speed.
# Sanitizers make them twenty times slower, so the network's own tests link a sanitized copy
# (tests.cmake) and the others do without.
if(NOT TACIT_FUZZ)
  set_source_files_properties(src/reader/network/layers.c PROPERTIES COMPILE_OPTIONS
    "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,tacit_static>:-O3;-fno-sanitize=all>")
endif()

# The program and the tests use tacit_static. Users get the two libraries below, in lib/, which show
# only what tacit.h declares.
if(TACIT_SANITIZE)
  return()
endif()

set(exports ${PROJECT_SOURCE_DIR}/packaging/libtacit.map)
add_library(tacit_shared SHARED $<TARGET_OBJECTS:tacit_static>)
set_target_properties(tacit_shared PROPERTIES
  OUTPUT_NAME tacit EXPORT_NAME tacit VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY lib LINKER_LANGUAGE CXX LINK_DEPENDS ${exports})
target_link_libraries(tacit_shared PRIVATE tacit_dependencies)
# GLib's types cannot be registered twice, so the library is never unloaded.
target_link_options(tacit_shared PRIVATE LINKER:--version-script=${exports},--as-needed,-z,nodelete)
add_dependencies(tacit_shared tacit_static)

# One object with CaDiCaL in it, so that inner names can be local and never clash with a user's.
set(tacit_archive ${PROJECT_BINARY_DIR}/lib/libtacit.a)
add_custom_command(OUTPUT ${tacit_archive} BYPRODUCTS tacit.o DEPENDS tacit_static VERBATIM
  COMMAND ${CMAKE_LINKER} -r --force-group-allocation -o tacit.o
          --whole-archive $<TARGET_FILE:tacit_static> --no-whole-archive ${cadical_archive}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=tacit_* tacit.o
  COMMAND ${CMAKE_AR} rcs ${tacit_archive} tacit.o)
add_custom_target(tacit_archive ALL DEPENDS ${tacit_archive})
