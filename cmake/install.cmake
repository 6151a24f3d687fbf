# `cmake --install` and `cpack`. Everything finds the rest by a relative path, so the tree can move.
install(DIRECTORY examples DESTINATION share/tacit)
install(DIRECTORY models DESTINATION share/tacit)
install(FILES LICENSE packaging/NOTICE DESTINATION share/doc/tacit)
if(SKBUILD)
  include(${CMAKE_CURRENT_LIST_DIR}/wheel.cmake)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_command(OUTPUT tacit.1 DEPENDS tacit packaging/tacit.1.in packaging/manual.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:tacit> -DVERSION=${PROJECT_VERSION}
          -P ${PROJECT_SOURCE_DIR}/packaging/manual.cmake)
add_custom_target(manual ALL DEPENDS tacit.1)

# What a program that links the static library must link too.
cmake_path(GET CBLAS_LIBRARY STEM cblas)
string(REGEX REPLACE "^lib" "" cblas ${cblas})
set(static_libraries ${LIBRARY_PACKAGES_LIBRARIES} csv ${cblas} ${cadical_shared} stdc++ m pthread)
list(JOIN static_libraries " -l" static_flags)
file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})
configure_file(packaging/tacit.pc.in tacit.pc @ONLY)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tacit)
configure_package_config_file(packaging/tacit-config.cmake.in tacit-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(tacit-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS tacit)
install(TARGETS tacit_shared EXPORT tacit-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${tacit_archive} TYPE LIB)
install(FILES include/tacit.h TYPE INCLUDE)
install(EXPORT tacit-targets NAMESPACE tacit:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/tacit-config.cmake
              ${PROJECT_BINARY_DIR}/tacit-config-version.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/tacit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/tacit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/tacit.bash DESTINATION share/bash-completion/completions RENAME tacit)
install(DIRECTORY docs/ DESTINATION share/doc/tacit)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tacit project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS minizinc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "tacit shows examples, hears why they are wrong, and writes the rules as a\nMiniZinc model. This is the command, its web page and the C library.")
include(CPack)
