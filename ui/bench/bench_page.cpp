#include "ui/bench/bench_page.h"

#include "core/files/keeping.h"
#include "core/lists/sheet.h"
#include "core/match.h"
#include "ui/art/odds_chart.h"
#include "ui/bench/studies_view.h"
#include "ui/session/library.h"
#include "ui/session/viewer.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/figure_table.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QScrollArea>
#include <QStackedWidget>

namespace galloper {

namespace {

constexpr int mostColumns = 4;
// The views after the figures' own.
constexpr int tableView = allFigures.size();
constexpr int firstStudy = tableView + 1;

} // namespace

BenchPage::BenchPage(Viewer& viewer, Library& library)
    : viewer_(viewer), library_(library), top_(rowOf({}, theme::gap)),
      add_(newButton(tr("+ Compare another"), Role::Slot,
                     [this] { addColumn(std::min(columns_.back()->chosen() + 1, count(choices()) - 1)); })),
      views_(new QButtonGroup(this)), stack_(new QStackedWidget), chart_(new ChartView),
      sentences_(new QVBoxLayout), table_(new FigureTable), studies_(new StudiesView),
      studied_(new QComboBox), atLeast_(new QCheckBox(tr("At least"))), chartTools_(new QWidget) {
    add_->setFixedSize(200, 128);
    top_->addWidget(add_);
    auto* figure = new QWidget;
    QVBoxLayout* parts = columnIn(figure, 0, 4);
    parts->addWidget(chart_, 1);
    parts->addLayout(sentences_);
    for (QWidget* view : std::initializer_list<QWidget*>{figure, table_, studies_})
        stack_->addWidget(view);
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* inside = columnIn(box, 14, 8);
    inside->addWidget(stack_, 1);
    inside->addLayout(buildTools());

    QVBoxLayout* column = columnIn(this, theme::gap, theme::gap);
    column->addLayout(top_);
    column->addLayout(rowOf({buildViews(), box}, theme::gap), 1);
    connect(studies_, &StudiesView::editWanted, this, &BenchPage::editWanted);
    connect(studies_, &StudiesView::useWanted, this, [this](const RuleSet& rules) {
        if (viewer_.submit(ChangeRules{rules, When::NextShuffle}))
            emit applied();
    });
    connect(&viewer, &Viewer::changed, this, &BenchPage::offerAll);
}

QWidget* BenchPage::buildViews() {
    QStringList names;
    for (const Figure one : allFigures)
        names << figureName(one);
    names << tr("All the figures") << tr("Grade against grade") << tr("Balance this")
          << tr("Deal twenty turns");
    QWidget* box = newFrame(Role::Box);
    box->setFixedWidth(200);
    auto* buttons = new QWidget;
    columnIn(box, 10, 0)->addWidget(newScrollArea(buttons));
    QVBoxLayout* column = columnIn(buttons, 0, 3);
    for (int view = 0; view < names.size(); ++view) {
        QPushButton* button = newButton(names[view], Role::Ordinary, [this] { refresh(); });
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setChecked(view == static_cast<int>(Figure::LongestRun));
        views_->addButton(button, view);
        column->addSpacing(view == firstStudy ? 14 : 0);
        column->addWidget(button);
    }
    column->addStretch();
    return box;
}

QLayout* BenchPage::buildTools() {
    const auto saver = [this](const QString& text, const QString& suffix) {
        return newButton(text, Role::Ordinary, [this, suffix] {
            const QString path = askWhereToSave(this, tr("Export"), views_->checkedButton()->text(), suffix);
            if (!path.isEmpty())
                viewer_.file().attempt([&] {
                    suffix == u".csv" ? exportFile(path, csvOf(rows(), localSeparator()))
                                      : writeChart(chart_->chart(), path);
                });
        });
    };
    connect(atLeast_, &QCheckBox::toggled, this, &BenchPage::refresh);
    connect(studied_, &QComboBox::activated, this, &BenchPage::refresh);
    studied_->setAccessibleName(tr("The rule set that is studied"));
    studied_->setMaximumWidth(340);
    chartTools_->setLayout(rowOf({saver(tr("SVG…"), ".svg"), saver(tr("PNG…"), ".png")}));
    return rowOf({atLeast_, studied_, stretch,
                  newButton(tr("Write up this deck"), Role::Link,
                            [this] {
                                emit writeUpWanted(
                                    columns_[studied_->isVisible() ? studied_->currentIndex() : 0]->rules());
                            }),
                  newButton(tr("Copy the table"), Role::Ordinary, [this] { copyRows(rows()); }),
                  saver(tr("CSV…"), ".csv"), chartTools_});
}

std::vector<RulesChoice> BenchPage::choices() const {
    std::vector<RulesChoice> all{{tr("This battle's rules"), viewer_.rules()}};
    if (draft_)
        all.push_back({tr("The workshop's draft"), *draft_});
    for (const RuleSet& rules : library_.allRules())
        all.push_back({ruleText(rules.name), rules});
    return all;
}

void BenchPage::follow(const RuleSet& draft) {
    draftIsNew_ = draftIsNew_ || !draft_;
    draft_ = draft;
    offerAll();
}

void BenchPage::showEvent(QShowEvent*) {
    offerAll();
}

void BenchPage::offerAll() {
    if (!isVisible())
        return;
    for (const Figure one : allFigures)
        views_->button(static_cast<int>(one))
            ->setText(plainItem(shortened(figureName(one, viewer_.forces()), 34)));
    for (const std::vector<RulesChoice> all = choices(); BenchColumn * column : columns_)
        column->offer(all, viewer_.forces());
    if (columns_.isEmpty())
        addColumn(0);
    if (std::exchange(draftIsNew_, false) && columns_.size() < mostColumns)
        addColumn(1);
}

void BenchPage::addColumn(int choice) {
    auto* column = new BenchColumn;
    top_->insertWidget(count(columns_), column, 1);
    column->offer(choices(), viewer_.forces());
    column->choose(choice);
    columns_ << column;
    connect(column, &BenchColumn::changed, this, &BenchPage::refresh);
    connect(column, &BenchColumn::removeWanted, this, [this, column] {
        columns_.removeOne(column);
        column->hide();
        column->deleteLater();
        arrange();
    });
    arrange();
}

void BenchPage::arrange() {
    for (int series = 0; series < columns_.size(); ++series)
        columns_[series]->setSeries(series, columns_.size() > 1);
    add_->setVisible(columns_.size() < mostColumns);
    refresh();
}

std::vector<Tested> BenchPage::tested() const {
    std::vector<Tested> all;
    for (const BenchColumn* column : columns_)
        if (column->odds())
            all.push_back({column->name(), column->rules(), column->forces(), *column->odds()});
    return all;
}

std::optional<Figure> BenchPage::figure() const {
    return views_->checkedId() < tableView ? std::optional(allFigures[views_->checkedId()]) : std::nullopt;
}

QList<QStringList> BenchPage::rows() const {
    if (figure())
        return chancesOf(tested(), *figure(), atLeast_->isChecked());
    return views_->checkedId() == tableView ? comparisonOf(tested()) : studies_->rows();
}

void BenchPage::refresh() {
    const int view = views_->checkedId();
    const int studied = std::clamp(studied_->currentIndex(), 0, count(columns_) - 1);
    studied_->clear();
    for (const BenchColumn* column : columns_)
        studied_->addItem(column->name());
    studied_->setCurrentIndex(studied);
    studied_->setVisible(view >= firstStudy && columns_.size() > 1);
    atLeast_->setVisible(figure().has_value());
    chartTools_->setVisible(figure().has_value());
    stack_->setCurrentIndex(figure() ? 0 : view == tableView ? 1 : 2);
    if (figure())
        showFigure(*figure());
    else if (view == tableView)
        table_->present(rows());
    else
        studies_->present(static_cast<StudiesView::Study>(view - firstStudy), columns_[studied]->rules(),
                          columns_[studied]->forces());
}

void BenchPage::showFigure(Figure figure) {
    Chart chart = chartOf(tested(), figure, atLeast_->isChecked());
    clear(sentences_);
    for (int series = 0; series < columns_.size(); ++series) {
        const BenchColumn& column = *columns_[series];
        // One that is still being worked out keeps its place and its colour.
        if (!column.odds())
            chart.series.insert(chart.series.begin() + series, {column.name()});
        auto* key = new QLabel;
        key->setPixmap(painted({26, 18}, devicePixelRatioF(), [&](QPainter& painter) {
            drawSeriesKey(painter, {0, 0, 26, 18}, series, seriesColour(series, Ground::Window));
        }));
        QHBoxLayout* line =
            rowOf({key, newParagraph(column.odds() ? figureSentence(column.rules(), column.forces(),
                                                                    *column.odds(), figure) +
                                                         u' ' + assumedText(column.rules())
                                                   : "…")});
        line->setStretch(1, 1);
        sentences_->addLayout(line);
    }
    chart_->present(chart);
}

} // namespace galloper
