#include "ui/table/solo/scenario_bar.h"

#include "core/battle/game/finish.h"
#include "ui/art/drawing.h"
#include "ui/report/notes.h"
#include "ui/session/viewer.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/widgets/notice.h"
#include "ui/words/play/solo.h"

#include <QGridLayout>

namespace galloper {

ScenarioBar::ScenarioBar(Viewer& viewer)
    : viewer_(viewer), chips_(new QGridLayout), finish_(new Notice(Role::Alert)) {
    chips_->setSpacing(4);
    QVBoxLayout* column = columnIn(this, 0, 4);
    column->addLayout(chips_);
    column->addWidget(finish_);
    hide();
    connect(&viewer, &Viewer::changed, this, &ScenarioBar::refresh);
}

void ScenarioBar::refresh() {
    constexpr int inARow = 4;
    const View& view = viewer_.view();
    const std::optional<ScenarioPrompt>& prompt = viewer_.prompt().scenario;
    // A battlefield shows the objectives itself, and the headline a win that has just come.
    const bool hasField = view.sketch.has_value();
    setVisible(prompt && (!hasField || (!prompt->verdict.isEmpty() && !solo::suddenFinishOf(view))));
    if (!prompt)
        return;
    const QString& verdict = prompt->verdict;
    QStringList state{verdict};
    if (!hasField)
        state << standingOnObjectives(view) << prompt->title << prompt->score;
    const QStringList before = std::exchange(shown_, state);
    if (before == state)
        return;
    if (before.isEmpty() || before.front() != verdict)
        finish_->say(verdict, tr("End the battle…"), [this] { askToEndBattle(this, viewer_); });
    const KeptFocus focus(this);
    clear(chips_);
    if (hasField)
        return;
    const int objectives = count(prompt->objectives);
    for (int place = 0; place < objectives; ++place) {
        chips_->addWidget(chipFor(prompt->objectives[place]), place / inARow, place % inARow);
        chips_->setColumnStretch(place % inARow, 1);
    }
    const QString score =
        num(scoreOf(*view.mission, SideId::Red)) + " : " + num(scoreOf(*view.mission, SideId::Black));
    QPushButton* briefing = newButton(objectives > 0 ? score : tr("The briefing"), Role::Ordinary,
                                      [this] { showBriefing(this, viewer_); });
    briefing->setStyleSheet("padding: 2px 10px; font-size: 18px; font-weight: 700");
    briefing->setAccessibleName(tr("The briefing"));
    setTip(briefing, dotted({prompt->score, tr("Click for the briefing")}));
    chips_->addWidget(briefing, 0, inARow);
}

QWidget* ScenarioBar::chipFor(const ObjectiveLine& objective) {
    QLabel* label = newParagraph(objective.text);
    label->setFont(theme::sans(12, QFont::DemiBold));
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = rowOf({label}, 2);
    row->setStretch(0, 1);
    for (const SideId side : contenders) {
        const Choice& holder = objective.holders[indexOf(side)];
        const bool held = *holder.isOn;
        const SideLook look = lookOf(viewer_.forces(), side);
        QPushButton* button = newButton({}, Role::Tiny, [this, holder] { viewer_.choose(holder); });
        button->setIcon(painted({18, 18}, devicePixelRatioF(), [&](QPainter& painter) {
            drawEmblem(painter, {1, 1, 16, 16}, look, held ? look.onBanner : theme::quiet);
        }));
        button->setFixedHeight(26);
        button->setObjectName(num(objective.place) + u' ' + num(indexOf(side)));
        if (held)
            button->setStyleSheet("border: 2px solid " + theme::brass.name() +
                                  "; background: " + look.banner.name());
        button->setAccessibleName(holder.label);
        setTip(button, button->accessibleName());
        row->insertWidget(side == SideId::Red ? 0 : 2, button);
    }
    QWidget* chip = newFrame(Role::Row);
    columnIn(chip, 2, 0)->addLayout(row);
    return chip;
}

} // namespace galloper
