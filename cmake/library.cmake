file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|web)/[^/]+$")

add_library(tacit_static STATIC ${library_sources})
set_target_properties(tacit_static PROPERTIES OUTPUT_NAME tacit)
target_link_libraries(tacit_static PUBLIC tacit_dependencies)

# The program finds its data at ../share/tacit when installed, and at share/tacit in the build tree.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tacit)
foreach(folder models examples)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/tacit/${folder} SYMBOLIC)
endforeach()

# At -O2 GCC leaves the encoder's loops unvectorized, which costs a third of its speed.
if(NOT TACIT_SANITIZE)
  set_source_files_properties(src/words/encoder.c PROPERTIES COMPILE_OPTIONS -O3)
endif()
