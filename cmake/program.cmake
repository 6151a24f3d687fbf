file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.c src/web/*.c)
add_executable(tacit ${program_sources})
target_link_libraries(tacit PRIVATE tacit_static PkgConfig::PROGRAM_PACKAGES)
target_link_options(tacit PRIVATE LINKER:--undefined=choose_blas_kernels)

if(NOT TACIT_SANITIZE)
  include(${CMAKE_CURRENT_LIST_DIR}/install.cmake)
endif()
