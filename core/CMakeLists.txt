find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# The rules link no Qt, so they cannot include any.
galloper_sources(rules_sources chance forces friction activation battle)
add_library(galloper_rules STATIC ${rules_sources})
target_include_directories(galloper_rules SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_precompile_headers(galloper_rules PRIVATE <algorithm> <functional> <map> <memory> <optional> <string>
                          <variant> <vector>)

find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)

galloper_sources(files_sources files lists)
add_library(galloper_files STATIC ${files_sources})
target_link_libraries(galloper_files PUBLIC galloper_rules Qt6::Core PRIVATE PkgConfig::zip ${CSV_LIBRARY})
target_precompile_headers(galloper_files PRIVATE ${common_headers} <QJsonArray> <QJsonObject> <QRegularExpression>)
galloper_resources(galloper_files rules samples)
