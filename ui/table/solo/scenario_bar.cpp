#include "ui/table/solo/scenario_bar.h"

#include "ui/art/drawing.h"
#include "ui/report/notes.h"
#include "ui/session/session.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/widgets/notice.h"
#include "ui/words/play/solo.h"

#include <QGridLayout>

namespace galloper {

ScenarioBar::ScenarioBar(Session& session)
    : session_(session), chips_(new QGridLayout), finish_(new Notice(Role::Alert)) {
    chips_->setSpacing(4);
    QVBoxLayout* column = columnIn(this, 0, 4);
    column->addLayout(chips_);
    column->addWidget(finish_);
    hide();
    connect(&session, &Session::changed, this, &ScenarioBar::refresh);
}

void ScenarioBar::refresh() {
    constexpr int inARow = 4;
    const View& view = session_.view();
    setVisible(view.mission.has_value());
    if (!view.mission)
        return;
    const std::optional<solo::Finish> finish = solo::finishOf(view);
    const QString verdict = finish ? finishText(view, *finish) : QString();
    const QStringList state{verdict, standingOnObjectives(view), qs(view.mission->scenario->title),
                            scoreText(view)};
    const QStringList before = std::exchange(shown_, state);
    if (before == state)
        return;
    if (before.isEmpty() || before.front() != verdict)
        finish_->say(verdict, tr("End the battle…"), [this] { askToEndBattle(this, session_); });
    const KeptFocus focus(this);
    clear(chips_);
    const int objectives = count(view.mission->holders);
    // Whoever plays against the near side sees the table from the far one.
    const bool turned = isOpponents(view, {view.mission->sideAt(solo::Edge::Near)});
    for (int place = 0; place < objectives; ++place) {
        chips_->addWidget(chipFor(turned ? objectives - 1 - place : place), place / inARow, place % inARow);
        chips_->setColumnStretch(place % inARow, 1);
    }
    const QString score =
        num(scoreOf(*view.mission, SideId::Red)) + " : " + num(scoreOf(*view.mission, SideId::Black));
    QPushButton* briefing = newButton(objectives > 0 ? score : tr("The briefing"), Role::Ordinary,
                                      [this] { showBriefing(this, session_); });
    briefing->setStyleSheet("padding: 2px 10px; font-size: 18px; font-weight: 700");
    briefing->setAccessibleName(tr("The briefing"));
    setTip(briefing, dotted({scoreText(view), tr("Click for the briefing")}));
    chips_->addWidget(briefing, 0, inARow);
}

QWidget* ScenarioBar::chipFor(int objective) {
    const solo::Mission& mission = *session_.view().mission;
    const QString name = ruleText(mission.scenario->objectives[objective].name);
    QLabel* label = newParagraph(
        Words::tr("%1 (%2)").arg(shortened(name, 28), num(mission.scenario->objectives[objective].points)));
    label->setFont(theme::sans(12, QFont::DemiBold));
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = rowOf({label}, 2);
    row->setStretch(0, 1);
    for (const SideId side : contenders) {
        const bool held = mission.holders[objective] == side;
        const SideLook look = lookOf(session_.forces(), side);
        QPushButton* button = newButton({}, Role::Tiny, [this, objective, side, held] {
            session_.play(solo::handObjective, objective, held ? std::nullopt : std::optional(side));
        });
        button->setIcon(painted({18, 18}, devicePixelRatioF(), [&](QPainter& painter) {
            drawEmblem(painter, {1, 1, 16, 16}, look, held ? look.onBanner : theme::quiet);
        }));
        button->setFixedHeight(26);
        button->setObjectName(num(objective) + u' ' + num(indexOf(side)));
        if (held)
            button->setStyleSheet("border: 2px solid " + theme::brass.name() +
                                  "; background: " + look.banner.name());
        button->setAccessibleName((held ? tr("Take %1 from %2") : tr("Hand %1 to %2"))
                                      .arg(name, teamName(session_.forces(), side)));
        setTip(button, button->accessibleName());
        row->insertWidget(side == SideId::Red ? 0 : 2, button);
    }
    QWidget* chip = newFrame(Role::Row);
    columnIn(chip, 2, 0)->addLayout(row);
    return chip;
}

} // namespace galloper
