find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARY_PACKAGES REQUIRED IMPORTED_TARGET gio-2.0>=2.72 jansson sqlite3
                  libarchive libxml-2.0 xlsxwriter icu-i18n icu-uc libcurl)
pkg_check_modules(PROGRAM_PACKAGES REQUIRED IMPORTED_TARGET gio-unix-2.0 libedit libmicrohttpd)
# CMake moves libcurl's -isystem only in its first run, so that the second would rebuild everything.
set_target_properties(PkgConfig::LIBRARY_PACKAGES PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "$CACHE{LIBRARY_PACKAGES_INCLUDE_DIRS}"
  INTERFACE_COMPILE_OPTIONS "$CACHE{LIBRARY_PACKAGES_CFLAGS_OTHER}")
find_library(CSV_LIBRARY csv REQUIRED)

find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
# Debian's is an archive, which goes into libtacit.a. A shared one is left for the user to link.
if(CADICAL_LIBRARY MATCHES "\\.a$")
  set(cadical_archive ${CADICAL_LIBRARY})
else()
  set(cadical_shared cadical)
endif()

# BLIS is the fastest on the reader's small matrices; any other CBLAS will do.
find_library(CBLAS_LIBRARY NAMES blis openblas cblas blas REQUIRED)
find_path(CBLAS_INCLUDE_DIR cblas.h PATH_SUFFIXES blis-serial blis openblas REQUIRED)

add_library(tacit_dependencies INTERFACE)
target_include_directories(tacit_dependencies INTERFACE include src)
target_include_directories(tacit_dependencies SYSTEM INTERFACE ${CBLAS_INCLUDE_DIR} ${CADICAL_INCLUDE_DIR})
target_compile_definitions(tacit_dependencies INTERFACE TACIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tacit_dependencies INTERFACE
  PkgConfig::LIBRARY_PACKAGES Threads::Threads
  ${CADICAL_LIBRARY} ${CSV_LIBRARY} ${CBLAS_LIBRARY} m)

# See src/reader/network/kernels.c.
if(CBLAS_LIBRARY STREQUAL /usr/lib/x86_64-linux-gnu/libblis.so)
  set_source_files_properties(src/reader/network/kernels.c
                              PROPERTIES COMPILE_DEFINITIONS TACIT_DEBIAN_BLIS)
endif()
set_source_files_properties(src/reader/network/kernels.c PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
