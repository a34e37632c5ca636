rowan_library(rowan_base FOLDER base PUBLIC Qt6::Core nlohmann_json::nlohmann_json)
rowan_library(rowan_store FOLDER store PUBLIC rowan_base PkgConfig::Sqlite PRIVATE PkgConfig::Secret)
rowan_library(rowan_engine FOLDER engine PUBLIC rowan_base PRIVATE ${DUCKDB_LIBRARY})
rowan_library(rowan_sandbox FOLDER sandbox PUBLIC rowan_engine PRIVATE PkgConfig::Seccomp)
rowan_library(rowan_data FOLDER data PUBLIC rowan_sandbox rowan_store Qt6::Network
    PRIVATE ICU::uc ICU::i18n LibXml2::LibXml2 ZLIB::ZLIB)
rowan_library(rowan_llm FOLDER llm PUBLIC rowan_store Qt6::Network)
rowan_library(rowan_chart FOLDER chart PUBLIC rowan_data)
rowan_library(rowan_analyst FOLDER analyst PUBLIC rowan_chart rowan_llm)
rowan_library(rowan_report FOLDER report PUBLIC rowan_analyst)
rowan_library(rowan_cli FOLDER cli PUBLIC rowan_report)

add_executable(rowan-runner sandbox/main.cpp)
target_link_libraries(rowan-runner PRIVATE rowan_sandbox)
set_target_properties(rowan-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rowan)

add_executable(rowan main.cpp)
target_link_libraries(rowan PRIVATE rowan_cli rowan_ui rowan_resources)
add_dependencies(rowan rowan-runner)
