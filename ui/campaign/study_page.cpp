#include "ui/campaign/study_page.h"

#include "core/files/keeping.h"
#include "core/match.h"
#include "ui/session/campaign_session.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/figure_table.h"
#include "ui/widgets/form.h"
#include "ui/words/campaign/campaign.h"

#include <QSpinBox>

namespace galloper {

using namespace campaign;

StudyPage::StudyPage(CampaignSession& session)
    : session_(session), games_(newSpinBox(10, 1'000'000, 100)),
      run_(newButton({}, Role::Primary, [this] { task_.isRunning() ? task_.cancel() : start(); })),
      status_(newLabel({}, Role::Quiet)), chart_(new ChartView), table_(new FigureTable),
      exports_(new QWidget) {
    games_->setAccessibleName(tr("Campaigns under each rule"));
    games_->setSingleStep(100);
    table_->setAccessibleName(tr("The results"));
    table_->setFixedHeight(190);
    const auto saver = [this](const QString& text, const QString& suffix) {
        return newButton(text, Role::Ordinary, [this, text, suffix] {
            const QString path = askWhereToSave(this, text, tr("Which cure works?"), suffix);
            if (!path.isEmpty())
                session_.attempt([&] {
                    suffix == u".csv" ? exportFile(path, csvOf(rows_, localSeparator()))
                                      : writeChart(chart_->chart(), path);
                });
        });
    };
    exports_->setLayout(rowOf({saver("CSV…", ".csv"), saver("SVG…", ".svg"), saver("PNG…", ".png")}));
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* column = columnIn(box, 18, 8);
    column->addWidget(newHeading(tr("Which cure works?")));
    column->addWidget(newParagraph(
        tr("A beaten islander must cross the sea again, and the designer offered three cures. Here "
           "the computer plays both sides, on this campaign's map and with its numbers."),
        Role::Quiet));
    column->addLayout(rowOf({newLabel(games_->accessibleName()), games_, run_, status_, stretch, exports_}));
    column->addWidget(chart_, 1);
    column->addWidget(table_);
    column->addStretch();
    columnIn(this, theme::gap, 0)->addWidget(box);
    connect(&task_, &BackgroundTask::progressed, this, [this] {
        run_->setText(task_.isRunning() ? tr("Cancel") : tr("Play them"));
        status_->setText(task_.isRunning() ? tr("%1% played").arg(task_.percent()) : QString());
    });
    connect(&session, &CampaignSession::opened, this, [this] {
        task_.cancel();
        present({});
    });
    emit task_.progressed();
    present({});
}

void StudyPage::start() {
    games_->interpretText();
    present({});
    task_.start(
        [war = session_.view(), series = Series{games_->value(), freshSeed()}](const Progress& progress) {
            return studyCures(war.atlas().map(), war.terms(), series, progress);
        },
        [this](const std::vector<Score>& scores) { present(scores); });
}

void StudyPage::present(const std::vector<Score>& scores) {
    const CampaignView& war = session_.view();
    Chart chart{.title = tr("The share of wins for %1").arg(powerName(war, Power::Alpha)),
                .across = tr("Each line is one standard error either way"),
                .series = {{}}};
    QStringList names;
    for (int index = 0; index < count(scores); ++index) {
        names << cureName(cures[index]);
        chart.names[index] = names.back();
        chart.series[0].points[index] = scores[index].share(scores[index].wins[Power::Alpha]);
        chart.series[0].errors[index] = scores[index].errorOf(scores[index].wins[Power::Alpha]);
    }
    rows_ = scoresOf(war.terms().nations, names, scores);
    chart_->present(chart);
    chart_->setVisible(!scores.empty());
    table_->setVisible(!scores.empty());
    table_->present(rows_);
    exports_->setEnabled(!scores.empty());
}

} // namespace galloper
