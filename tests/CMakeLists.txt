rowan_library(rowan_testing FOLDER support WIDGETS PUBLIC rowan_cli rowan_ui rowan_resources Qt6::Test)
target_compile_definitions(rowan_testing PUBLIC ROWAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(rowan_test_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE rowan_testing ZLIB::ZLIB)
    target_precompile_headers(${name} REUSE_FROM headers_widgets)
    add_dependencies(${name} rowan)
endfunction()

# moc does not know raw strings: one with an escaped quote or an unbalanced bracket hides its test class.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    rowan_test_program(${name} ${source})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

target_sources(fuzz_test PRIVATE fuzz/parsers.cpp fuzz/fuzzer.cpp)
if(ROWAN_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer fuzz/parsers.cpp fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE rowan_analyst)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

rowan_test_program(window_timing bench/window_timing.cpp)
rowan_test_program(live_trino "trino/live_trino.cpp;trino/cluster.cpp")
