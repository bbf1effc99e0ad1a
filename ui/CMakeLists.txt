# Words need only Qt Core, so nothing in them can depend on the window.
add_library(galloper_words STATIC)
galloper_sources(galloper_words words words/campaign words/play words/report words/rules)
target_link_libraries(galloper_words PUBLIC galloper_files)
target_precompile_headers(galloper_words REUSE_FROM galloper_files)

# So do prompts, so that any screen can draw them.
add_library(galloper_prompts STATIC)
galloper_sources(galloper_prompts prompts)
target_link_libraries(galloper_prompts PUBLIC galloper_words)
target_precompile_headers(galloper_prompts REUSE_FROM galloper_files)

pkg_check_modules(photos REQUIRED IMPORTED_TARGET libexif>=0.6.23 libwebp)
# Only its headers: it is loaded when it is wanted.
pkg_check_modules(heif REQUIRED libheif)
add_library(galloper_ui STATIC)
galloper_sources(galloper_ui art art/terrain paper widgets widgets/battlefield session battles countdown muster report
                 table table/choices table/field table/roster table/sides table/solo table/stage
                 workshop bench map_editor campaign window)
set_target_properties(galloper_ui PROPERTIES AUTOMOC ON)
target_link_libraries(galloper_ui PUBLIC galloper_prompts Qt6::Widgets
                      PRIVATE Qt6::Concurrent Qt6::Svg Qt6::PrintSupport PkgConfig::photos)
target_include_directories(galloper_ui SYSTEM PRIVATE ${heif_INCLUDE_DIRS})
target_precompile_headers(galloper_ui PRIVATE ${common_headers} <QApplication> <QBoxLayout> <QCheckBox> <QComboBox>
                          <QDialog> <QLabel> <QLineEdit> <QListView> <QMenu> <QMouseEvent> <QPainter> <QPushButton>
                          <QSpinBox> <QStyledItemDelegate>)
galloper_resources(galloper_ui art style)
# Help shows the manual with no network and no file beside the program.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*)
qt_add_resources(galloper_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
