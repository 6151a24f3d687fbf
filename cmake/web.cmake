# Embeds src/web/page in the program under /tacit/page, and the examples that the page offers under
# /tacit/examples.
find_program(GLIB_COMPILE_RESOURCES glib-compile-resources REQUIRED)
set(page_folder ${PROJECT_SOURCE_DIR}/src/web/page)
set(examples_folder ${PROJECT_SOURCE_DIR}/examples)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page_folder} ${page_folder}/*)
file(GLOB example_files RELATIVE ${examples_folder}
     ${examples_folder}/everyday/*.mzn ${examples_folder}/large/hospital.mzn
     ${examples_folder}/month/ward.mzn)
list(JOIN page_files "</file><file>" page_entries)
list(JOIN example_files "</file><file>" example_entries)
file(CONFIGURE OUTPUT page.xml CONTENT [[
<gresources>
  <gresource prefix="/tacit/page"><file>@page_entries@</file></gresource>
  <gresource prefix="/tacit/examples"><file>@example_entries@</file></gresource>
</gresources>
]] @ONLY)

list(TRANSFORM page_files PREPEND ${page_folder}/)
list(TRANSFORM example_files PREPEND ${examples_folder}/)
add_custom_command(OUTPUT page.c
  COMMAND ${GLIB_COMPILE_RESOURCES} --generate-source --internal --target=page.c
          --sourcedir=${page_folder} --sourcedir=${examples_folder} page.xml
  DEPENDS ${PROJECT_BINARY_DIR}/page.xml ${page_files} ${example_files})
target_sources(tacit PRIVATE ${PROJECT_BINARY_DIR}/page.c)
