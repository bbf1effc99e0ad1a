#pragma once

#include "core/files/error.h"
#include "core/scenario/scenario.h"
#include "core/solo/order_tables.h"

#include <QByteArray>

namespace galloper {

inline constexpr const char* ordersSuffix = ".galloper-orders";
inline constexpr const char* scenarioSuffix = ".galloper-scenario";
inline constexpr qint64 largestSoloFile = qint64{20} * 1024 * 1024;

// These throw FileError, naming the place and the cause. Nothing is written that could not be played.

void check(const solo::OrderTables& tables);
solo::OrderTables parseOrderTables(const QByteArray& bytes);
solo::OrderTables readOrderTables(const QString& path);
QByteArray orderTablesText(const solo::OrderTables& tables);

void check(const solo::Scenario& scenario);
solo::Scenario parseScenario(const QByteArray& bytes);
solo::Scenario readScenario(const QString& path);
QByteArray scenarioText(const solo::Scenario& scenario);

/// One for each period, from ancient to modern.
const std::vector<solo::OrderTables>& builtInOrderTables();
/// Those of the period that most of the units' symbols or types are of.
const solo::OrderTables& orderTablesFor(const Forces& forces);
const std::vector<solo::Scenario>& builtInScenarios();

} // namespace galloper
