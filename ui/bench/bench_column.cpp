#include "ui/bench/bench_column.h"

#include "core/activation/adjust.h"
#include "core/match.h"
#include "ui/art/chart.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"
#include "ui/words/play/objections.h"

#include <QComboBox>

namespace galloper {

BenchColumn::BenchColumn()
    : forecast_(new Forecast(Depth::Everything, this)), sets_(new QComboBox),
      grades_{new QComboBox, new QComboBox}, status_(newParagraph({}, Role::Caption)),
      stop_(
          newButton({}, Role::Link, [this] { forecast_->task().isRunning() ? forecast_->cancel() : ask(); })),
      remove_(newButton("×", Role::Tiny, [this] { emit removeWanted(); })) {
    setFixedHeight(128);
    sets_->setAccessibleName(tr("Rule set"));
    sets_->setMaxVisibleItems(20);
    remove_->setAccessibleName(tr("Take it off the bench"));
    for (QComboBox* box : {sets_, grades_[0], grades_[1]})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const QComboBox* box : grades_)
        connect(box, &QComboBox::activated, this, &BenchColumn::ask);
    connect(sets_, &QComboBox::activated, this, &BenchColumn::choose);
    connect(forecast_, &Forecast::changed, this, &BenchColumn::changed);
    connect(forecast_, &Forecast::changed, this, &BenchColumn::showStatus);
    connect(&forecast_->task(), &BackgroundTask::progressed, this, &BenchColumn::showStatus);

    QHBoxLayout* top = rowOf({sets_, remove_}, 6);
    top->insertSpacing(0, 32);
    QHBoxLayout* bottom = rowOf({status_, stop_});
    bottom->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 10, 5);
    column->addLayout(top);
    column->addLayout(rowOf({grades_[0], grades_[1]}, 6));
    column->addLayout(bottom, 1);
}

void BenchColumn::offer(const std::vector<RulesChoice>& choices, const Forces& forces) {
    const int was = std::max(0, sets_->currentIndex());
    const QString name = sets_->currentText();
    choices_ = choices;
    forces_ = forces;
    sets_->clear();
    for (const RulesChoice& one : choices_)
        sets_->addItem(one.name);
    const int same = sets_->findText(name);
    choose(same >= 0 ? same : std::min(was, count(choices_) - 1));
}

void BenchColumn::choose(int choice) {
    sets_->setCurrentIndex(choice);
    listGrades();
    ask();
}

int BenchColumn::chosen() const {
    return sets_->currentIndex();
}

void BenchColumn::setSeries(int series, bool removable) {
    series_ = series;
    remove_->setVisible(removable);
    update();
}

void BenchColumn::listGrades() {
    for (const SideId side : firstSides(2)) {
        QComboBox* box = grades_[indexOf(side)];
        const QVariant stars = box->currentData();
        box->clear();
        box->setAccessibleName(tr("%1's commander").arg(sideName(forces_, side)));
        const QString name = shortened(sideName(forces_, side), 16);
        box->addItem(tr("%1: as mustered").arg(name));
        for (const Grade& grade : rules().grades)
            box->addItem(Words::tr("%1: %2").arg(name, ruleText(grade.name)), typicalStars(grade));
        box->setCurrentIndex(std::max(0, box->findData(stars)));
        box->setEnabled(box->count() > 1);
    }
}

Forces BenchColumn::forces() const {
    BySide<std::optional<int>> stars;
    for (const SideId side : firstSides(2))
        if (grades_[indexOf(side)]->currentIndex() > 0)
            stars[side] = grades_[indexOf(side)]->currentData().toInt();
    return underCommanders(forces_, stars);
}

QString BenchColumn::name() const {
    if (grades_[0]->currentIndex() == 0 && grades_[1]->currentIndex() == 0)
        return sets_->currentText();
    const auto grade = [&](SideId side) { return ruleText(gradeFor(rules(), starsOf(forces(), side)).name); };
    return tr("%1 v %2 · %3").arg(grade(SideId::Red), grade(SideId::Black), sets_->currentText());
}

void BenchColumn::ask() {
    forecast_->ask(rules(), forces());
    showStatus();
    emit changed();
}

void BenchColumn::showStatus() {
    const bool running = forecast_->task().isRunning();
    const bool whole = odds() && !odds()->biggestRun.p.empty();
    const std::vector<Problem> problems =
        running || odds() ? std::vector<Problem>{} : problemsOf(rules(), forces());
    status_->setText(running             ? tr("Working: %1%").arg(forecast_->task().percent())
                     : !problems.empty() ? problemText(rules(), problems.front())
                     : whole             ? methodText(*odds())
                                         : tr("Stopped"));

    stop_->setText(running ? tr("Cancel") : tr("Try again"));
    stop_->setVisible(!whole && problems.empty());
}

void BenchColumn::paintEvent(QPaintEvent*) {
    Brush painter(this);
    fillRounded(painter, rect(), 12, theme::panel);
    drawSeriesKey(painter, {10, static_cast<qreal>(sets_->y()), 26, static_cast<qreal>(sets_->height())},
                  series_, seriesColour(series_, Ground::Window));
}

} // namespace galloper
