set(support board campaign_script program random_campaign random_play released_keys script solo_battle state_text)
list(TRANSFORM support REPLACE ".+" "../support/\\0.cpp")
add_executable(galloper_freeze main.cpp openings.cpp ${support})
set_target_properties(galloper_freeze PROPERTIES UNITY_BUILD OFF)
target_link_libraries(galloper_freeze PRIVATE galloper_words Qt6::Test)
add_dependencies(galloper_freeze galloper)
target_compile_definitions(galloper_freeze PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
                           PROGRAM="$<TARGET_FILE:galloper_console>")
target_precompile_headers(galloper_freeze PRIVATE ${common_headers} <QJsonArray> <QJsonObject> <QTest>)
