file(GLOB ts_files CONFIGURE_DEPENDS *.ts)
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
add_library(galloper_translations INTERFACE)
add_library(galloper_messages OBJECT)
target_link_libraries(galloper_messages PRIVATE Qt6::Core)
qt_add_resources(galloper_messages messages PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
target_link_libraries(galloper_translations INTERFACE galloper_messages $<TARGET_OBJECTS:galloper_messages>)

set(gather ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}
           -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>)
add_custom_target(update_texts COMMAND ${gather} -P ${CMAKE_CURRENT_SOURCE_DIR}/gather.cmake VERBATIM)
if(BUILD_TESTING)
  add_test(NAME translations COMMAND ${gather} -DCHECK=ON -P ${CMAKE_CURRENT_SOURCE_DIR}/gather.cmake)
endif()
