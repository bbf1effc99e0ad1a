#pragma once

#include "core/campaign/history.h"
#include "core/campaign/study.h"
#include "ui/words/names.h"

namespace galloper {

QString powerName(campaign::Power power);
QString areaName(const campaign::Campaign& war, campaign::AreaId area);
/// Its name, where it lies, who holds it and what stands in it, a line each.
QString areaText(const campaign::Campaign& war, campaign::AreaId id);
/// "1st Foot", "Gen. Ashby".
QString troopName(const campaign::Troop& troop);
/// "12 figures · 2 hits", "rated 80".
QString troopState(const campaign::Campaign& war, const campaign::Troop& troop);
QString troopsText(const campaign::Campaign& war, const campaign::Troops& troops);
QString obstacleText(const campaign::Campaign& war, campaign::Obstacle obstacle);
/// "Turn 3 of 40", or how the campaign ended.
QString standingText(const campaign::Campaign& war);
QString rollText(const campaign::Campaign& war, const campaign::AskRoll& ask);
QString dispatchText(const campaign::Campaign& war, const campaign::Dispatch& dispatch);

QString phaseName(campaign::Phase phase);
/// A roll of a combat, with its working.
QString strikeText(const campaign::Campaign& war, const campaign::Combat& combat,
                   const campaign::Strike& strike);
QString fightTitle(const campaign::Campaign& war);
/// The armies of the fight in hand, named for the card table.
Forces tableForces(const campaign::Campaign& war);
/// A header, then a row for each battle.
QList<QStringList> battlesOf(const campaign::History& history);

// campaign_rules.cpp
QStringList statementOf(const campaign::Settings& settings);
/// For each of campaign::dials.
QStringList dialNames();
QString cureName(campaign::Cure cure);
/// A header, then a row for each score.
QList<QStringList> scoresOf(const QStringList& names, const std::vector<campaign::Score>& scores);

} // namespace galloper
