#include "ui/table/sides/counter_bar.h"

#include "core/battle/state/readings.h"
#include "core/match.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QLabel>

namespace galloper {

CounterBar::CounterBar(Session& session) : session_(session) {
    setLayout(rowOf({stretch, stretch}));
    connect(&session, &Session::changed, this, &CounterBar::refresh);
}

void CounterBar::refresh() {
    const std::vector<Meter>& counters = session_.rules().counters;
    meters_.clear();
    for (int place = 0; place < count(counters); ++place)
        if (const Meter& meter = counters[place];
            meter.on == Meter::On::Battle ||
            (meter.on == Meter::On::Side && meter.by != Meter::By::CardOrRoll))
            std::ranges::copy(metersAt(session_.view(), place), std::back_inserter(meters_));
    while (chips_.size() < count(meters_)) {
        const int index = count(chips_);
        const auto stepper = [&](const QString& text, const QString& name, int by) {
            QPushButton* button = newButton(text, Role::Tiny, [this, index, by] {
                session_.act(StepCounter{meters_[index].place, by, meters_[index].side});
            });
            button->setAccessibleName(name.arg(index + 1));
            return button;
        };
        QLabel* label = newLabel({});
        label->setMinimumWidth(1);
        chips_ << newFrame(Role::Row);
        columnIn(chips_.back(), 3, 0)
            ->addLayout(rowOf(
                {stepper("−", tr("Counter %1 down"), -1), label, stepper("+", tr("Counter %1 up"), 1)}));
        static_cast<QHBoxLayout*>(layout())->insertWidget(index + 1, chips_.back());
    }
    for (int index = 0; index < chips_.size(); ++index) {
        chips_[index]->setVisible(index < count(meters_));
        if (index >= count(meters_))
            continue;
        const Meter& counter = counters[meters_[index].place];
        const int value = valueOf(session_.view(), meters_[index]);
        auto* label = chips_[index]->findChild<QLabel*>();
        const QString text = counter.limit < counter.start ? tr("%1: %2, down to %3") : tr("%1: %2 of %3");
        label->setText(text.arg(meterName(session_.rules(), session_.forces(), meters_[index]), num(value),
                                num(counter.limit)) +
                       (atLimit(counter, value) ? " ✓" : ""));
        label->setFont(theme::sans(14, atLimit(counter, value) ? QFont::Bold : QFont::Medium));
    }
    setVisible(!meters_.empty());
}

} // namespace galloper
