add_library(galloper_probe MODULE probe.cpp probe.h)
set_target_properties(galloper_probe PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/probe/generic)
target_link_libraries(galloper_probe PRIVATE Qt6::Gui Qt6::Test)
