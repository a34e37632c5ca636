file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    icons/* prompts/* samples/* scripts/* models.json personal-data.json quiz.json report.css theme.qss)
add_library(rowan_resources STATIC)
set_target_properties(rowan_resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(rowan_resources PUBLIC Qt6::Core)
qt_add_resources(rowan_resources files PREFIX / FILES ${files})
qt_add_resources(rowan_resources maps PREFIX / FILES maps/outlines.bin OPTIONS --no-compress)
qt_add_resources(rowan_resources environments PREFIX / BASE ../packaging
    FILES ../packaging/environments/python.txt ../packaging/environments/llama.txt)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled
    MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase OPTIONS -silent)
qt_add_resources(rowan_resources translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# The confined Python reads its scripts from disk, beside the runner.
file(GLOB scripts CONFIGURE_DEPENDS python/*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script FILENAME name)
    configure_file(${script} ${PROJECT_BINARY_DIR}/lib/rowan/scripts/${name} COPYONLY)
endforeach()
