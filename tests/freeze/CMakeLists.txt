add_executable(galloper_freeze main.cpp ../support/board.cpp ../support/random_play.cpp ../support/released_keys.cpp ../support/script.cpp
               ../support/state_text.cpp)
target_link_libraries(galloper_freeze PRIVATE galloper_words Qt6::Test)
target_compile_definitions(galloper_freeze PRIVATE TEST_DATA="")
