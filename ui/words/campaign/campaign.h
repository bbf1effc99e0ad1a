#pragma once

#include "core/campaign/diary.h"
#include "core/campaign/study.h"
#include "ui/words/names.h"

namespace galloper {

/// Its own name, or else its letter's.
QString powerName(campaign::Power power, const campaign::Nation& nation = {});
QString powerName(const campaign::Campaign& war, campaign::Power power);
/// With its allies': "Prussia and Russia".
QString allianceName(const campaign::Campaign& war, campaign::Power power);
QString areaName(const campaign::Campaign& war, campaign::AreaId area);
/// Its name, where it lies, who holds it and what stands in it, a line each.
QString areaText(const campaign::Campaign& war, campaign::AreaId id);
/// "1st Foot", "Gen. Ashby".
QString troopName(const campaign::Troop& troop);
/// "12 figures · 2 hits", "rated 80".
QString troopState(const campaign::Campaign& war, const campaign::Troop& troop);
QString troopsText(const campaign::Campaign& war, const campaign::TroopIds& troops);
/// "7 stands of foot, 2 batteries and 3 generals".
QString armsText(const std::vector<campaign::Troop>& troops);
QString armyLimitText(const campaign::Settings& settings);
QString mapKeyText();
/// What wins the war, or who is about to.
QString goalText(const campaign::Campaign& war);
QString obstacleText(const campaign::Campaign& war, campaign::Obstacle obstacle);
/// "Turn 3 of 40", or how the campaign ended.
QString standingText(const campaign::Campaign& war);
QString rollText(const campaign::Campaign& war, const campaign::AskRoll& ask);
QString dispatchText(const campaign::Campaign& war, const campaign::Dispatch& dispatch);
/// A line for each, but that a stand's markers are summed.
QStringList newsLines(const campaign::Campaign& war, const campaign::Dispatches& news);

// campaign_fights.cpp
QString phaseName(campaign::CombatPhase phase);
/// A roll of a combat, with its working.
QString strikeText(const campaign::Campaign& war, const campaign::Combat& combat,
                   const campaign::Strike& strike);
/// "112 to 87", or "on the table".
QString scoreLine(const campaign::Campaign& war, const campaign::Fight& fight);
QString fightTitle(const campaign::Campaign& war);
/// The armies of the fight in hand, named for the card table, with the honours of their earlier fights.
Forces tableForces(const campaign::Campaign& war, std::optional<int> figuresAUnit,
                   const std::vector<campaign::Engagement>& earlier = {});
/// "Won at Leipzig (turn 3) · Beaten at Prag (turn 7)".
QString serviceText(const campaign::Campaign& war, const std::vector<campaign::Engagement>& engagements,
                    campaign::TroopId troop);
/// A header, then a row for each battle.
QList<QStringList> battlesOf(const campaign::History& history,
                             const campaign::Onlookers& onlookers = campaign::theUmpire);

// campaign_diary.cpp
/// Who went to war, for what, and with what.
QStringList diaryOpening(const campaign::CampaignView& start);
QString diaryHeading(const campaign::DiaryPart& part);
/// A paragraph each. `war` is an account's view, which knows the name of every troop in the news.
QStringList diaryText(const campaign::CampaignView& war, const campaign::DiaryPart& part);
/// The result, and the regiment with the best record.
QStringList diaryClose(const campaign::CampaignView& war,
                       const std::vector<campaign::Engagement>& engagements);

// campaign_rules.cpp
QStringList statementOf(const campaign::Terms& terms);
/// For each of campaign::dials.
QStringList dialNames();
QString cureName(campaign::Cure cure);
/// A header, then a row for each score.
QList<QStringList> scoresOf(const campaign::Nations& nations, const QStringList& names,
                            const std::vector<campaign::Score>& scores);

} // namespace galloper
