#include "ui/table/sides/counter_bar.h"

#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QLabel>

namespace galloper {

CounterBar::CounterBar(Viewer& viewer) : viewer_(viewer) {
    setLayout(rowOf({stretch, stretch}));
    connect(&viewer, &Viewer::changed, this, &CounterBar::refresh);
}

void CounterBar::refresh() {
    const std::vector<CounterPrompt>& counters = viewer_.prompt().counters;
    while (chips_.size() < count(counters)) {
        const int index = count(chips_);
        const auto stepper = [&](const QString& text, const QString& name, Choice CounterPrompt::* step) {
            QPushButton* button = newButton(text, Role::Tiny, [this, index, step] {
                viewer_.choose(viewer_.prompt().counters[index].*step);
            });
            button->setAccessibleName(name.arg(index + 1));
            return button;
        };
        QLabel* label = newLabel({});
        label->setMinimumWidth(1);
        chips_ << newFrame(Role::Row);
        columnIn(chips_.back(), 3, 0)
            ->addLayout(rowOf({stepper("−", tr("Counter %1 down"), &CounterPrompt::down), label,
                               stepper("+", tr("Counter %1 up"), &CounterPrompt::up)}));
        static_cast<QHBoxLayout*>(layout())->insertWidget(index + 1, chips_.back());
    }
    for (int index = 0; index < chips_.size(); ++index) {
        chips_[index]->setVisible(index < count(counters));
        if (index >= count(counters))
            continue;
        const CounterPrompt& counter = counters[index];
        auto* label = chips_[index]->findChild<QLabel*>();
        label->setText(counter.text + (counter.isAtLimit ? " ✓" : ""));
        label->setFont(theme::sans(14, counter.isAtLimit ? QFont::Bold : QFont::Medium));
    }
    setVisible(!counters.empty());
}

} // namespace galloper
