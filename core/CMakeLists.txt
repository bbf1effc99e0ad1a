find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# The rules link no Qt, so they cannot include any.
add_library(galloper_rules STATIC)
galloper_sources(galloper_rules history chance battlefield forces friction parts activation scenario battle/state battle/events
                 battle/questions battle/rules battle/game battle/requests forms forms/deal forms/draw forms/goes
                 forms/hand forms/place forms/points forms/test bench solo gate story campaign)
if(NOT MSVC)
  # A simulation visits the same form at every card, which comparisons predict better than a table of jumps.
  target_compile_options(galloper_rules PRIVATE $<$<CONFIG:Release>:-fno-jump-tables>)
  # Unoptimised, the solver would take minutes over the reference odds, and the computer over its campaigns.
  set_source_files_properties(bench/side_graph.cpp bench/solver.cpp campaign/campaign.cpp campaign/movement.cpp
                              campaign/fog.cpp campaign/outlook.cpp campaign/strong.cpp battlefield/zone_map.cpp PROPERTIES
                              COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()
find_package(Threads REQUIRED)
target_link_libraries(galloper_rules PUBLIC Threads::Threads)
set_target_properties(galloper_rules PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${whole_program})
target_include_directories(galloper_rules SYSTEM PRIVATE ${PCG_INCLUDE_DIR})
target_precompile_headers(galloper_rules PRIVATE <algorithm> <functional> <map> <memory> <optional> <string>
                          <variant> <vector>)

add_library(galloper_system STATIC system/system.h system/$<IF:$<PLATFORM_ID:Windows>,windows,unix>.cpp)
target_link_libraries(galloper_system PUBLIC Qt6::Core PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(galloper_system PRIVATE Iconv::Iconv)
endif()

pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

add_library(galloper_files STATIC)
galloper_sources(galloper_files files lists lists/typed)
target_link_libraries(galloper_files PUBLIC galloper_rules galloper_system PRIVATE PkgConfig::zip ${CSV_LIBRARY})
target_include_directories(galloper_files SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_precompile_headers(galloper_files PRIVATE ${common_headers} <QJsonArray> <QJsonObject> <QRegularExpression>)
galloper_resources(galloper_files rules samples maps words troops orders scenarios)
