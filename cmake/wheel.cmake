# The Python package's folder is the prefix. The libraries that tacit needs go into lib/ with it, so
# that the wheel works where they are not installed. auditwheel would leave GLib out.
set_target_properties(tacit tacit_shared PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
# A wheel cannot hold the links of a versioned library.
set_property(TARGET tacit_shared PROPERTY VERSION)
set_property(TARGET tacit_shared PROPERTY SOVERSION)
# Unlike a RUNPATH, an RPATH also serves the libraries that those libraries need.
target_link_options(tacit PRIVATE LINKER:--disable-new-dtags)
target_link_options(tacit_shared PRIVATE LINKER:--disable-new-dtags)
install(TARGETS tacit tacit_shared RUNTIME DESTINATION bin LIBRARY DESTINATION lib)

install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:tacit> RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
  foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${CMAKE_INSTALL_PREFIX}/lib/${name})
    file(REAL_PATH ${library} file)
    cmake_path(GET file FILENAME name)
    list(APPEND patterns */${name})
  endforeach()

  # Each library's licence is the copyright file of its package, which cites the common ones.
  set(licences ${CMAKE_INSTALL_PREFIX}/share/doc/tacit/licences)
  file(MAKE_DIRECTORY ${licences})
  execute_process(COMMAND dpkg-query --search ${patterns} OUTPUT_VARIABLE owners RESULT_VARIABLE failed)
  if(failed)
    message(WARNING "Some libraries are from no Debian package. Add their licences before you pass the wheel on.")
  endif()
  string(REGEX MATCHALL "(^|\n)[a-z0-9.+-]+:" packages "${owners}")
  list(TRANSFORM packages REPLACE "[\n:]" "")
  foreach(package ${packages})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package} RESULT failed)
    if(failed)
      message(WARNING "This system has no licence for ${package}. Add it before you pass the wheel on.")
    endif()
  endforeach()
  file(GLOB common_licences /usr/share/common-licenses/*)
  foreach(licence ${common_licences})
    cmake_path(GET licence FILENAME name)
    file(COPY_FILE ${licence} ${licences}/${name})
  endforeach()
]])
