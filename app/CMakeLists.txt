if(NOT LINUX)
    message(FATAL_ERROR "app/platform has no folder for ${CMAKE_SYSTEM_NAME} yet.")
endif()

rowan_library(rowan_base FOLDER base PUBLIC Qt6::Core nlohmann_json::nlohmann_json)
rowan_library(rowan_platform FOLDER platform EXCEPT linux PUBLIC rowan_base)
file(GLOB linux CONFIGURE_DEPENDS platform/linux/*.cpp)
target_sources(rowan_platform PRIVATE ${linux})
set_source_files_properties(${linux} PROPERTIES UNITY_GROUP linux)
# Alone, so that the confined runner need not load the keyring's libraries.
set_source_files_properties(platform/linux/keyring.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowan_platform PRIVATE PkgConfig::Secret PkgConfig::Seccomp)
if(ROWAN_SANITIZE)
    target_compile_definitions(rowan_platform PRIVATE ROWAN_SANITIZED)
endif()

rowan_library(rowan_store FOLDER store PUBLIC rowan_platform PkgConfig::Sqlite)
rowan_library(rowan_net FOLDER net PUBLIC rowan_platform Qt6::Network)
rowan_library(rowan_llm FOLDER llm PUBLIC rowan_store rowan_net)
rowan_library(rowan_sql FOLDER sql EXCEPT lineage PUBLIC rowan_base)
rowan_library(rowan_engine FOLDER engine PUBLIC rowan_sql rowan_platform PRIVATE ${DUCKDB_LIBRARY})
rowan_library(rowan_sandbox FOLDER sandbox PUBLIC rowan_engine)
rowan_library(rowan_cells FOLDER import/cells PUBLIC rowan_engine)
rowan_library(rowan_tables FOLDER tables PUBLIC rowan_cells)
rowan_library(rowan_lineage FOLDER sql/lineage PUBLIC rowan_tables)
rowan_library(rowan_chart FOLDER chart PUBLIC rowan_tables)
rowan_library(rowan_servers FOLDER servers PUBLIC rowan_tables rowan_net)
rowan_library(rowan_import FOLDER import EXCEPT cells PUBLIC rowan_servers rowan_sandbox rowan_store
    PRIVATE ICU::uc ICU::i18n LibXml2::LibXml2 ZLIB::ZLIB PkgConfig::Zip)
rowan_library(rowan_workspace FOLDER workspace PUBLIC rowan_import rowan_lineage)
rowan_library(rowan_answer FOLDER answer PUBLIC rowan_lineage rowan_chart rowan_llm)
rowan_library(rowan_checks FOLDER checks PUBLIC rowan_answer rowan_sandbox)
rowan_library(rowan_agent FOLDER agent PUBLIC rowan_checks rowan_workspace)
rowan_library(rowan_chat FOLDER chat PUBLIC rowan_agent)
rowan_library(rowan_report FOLDER report PUBLIC rowan_chat Qt6::Gui PRIVATE PkgConfig::Zip)
rowan_library(rowan_doctor FOLDER doctor PUBLIC rowan_agent)
rowan_library(rowan_cli FOLDER cli PUBLIC rowan_report rowan_doctor)

# Each folder in servers/ is a kind of server, and defines connector() in a namespace of its own name.
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/servers servers/*/connector.cpp)
list(TRANSFORM kinds REPLACE "/.*" "")
foreach(kind IN LISTS kinds)
    string(APPEND declared "namespace rowan::${kind} { const Connector &connector(); }\n")
    string(APPEND listed "&${kind}::connector(), ")
endforeach()
file(CONFIGURE OUTPUT connectors.cpp CONTENT [[
#include "servers/connector.h"
${declared}
QList<const rowan::Connector *> rowan::connectors() { return {${listed}}; }
]])
target_sources(rowan_servers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/connectors.cpp)

add_executable(rowan-runner sandbox/main.cpp)
target_link_libraries(rowan-runner PRIVATE rowan_sandbox)
set_target_properties(rowan-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rowan)

add_executable(rowan main.cpp)
target_link_libraries(rowan PRIVATE rowan_cli rowan_ui rowan_resources)
add_dependencies(rowan rowan-runner)
