#pragma once

#include "app/call.h"
#include "core/chance/distribution.h"
#include "core/files/battle_file.h"

#include <QJsonObject>

namespace galloper {

QString tableText(const QList<QStringList>& rows, Qt::Alignment afterFirstColumn);

/// The turns and totals, in words or, with --json, as JSON.
void printTurns(const Call& call, const Account& account, const QJsonObject& opponents = {});
void printSummary(const Account& account);

QJsonObject distributionJson(const Distribution& odds);

QCommandLineOption saveOption();
void saveIfAsked(const Call& call, Record& record);
/// A battle saved from the command line is named after its file.
std::string titleFrom(const Call& call, const RuleSet& rules);

} // namespace galloper
