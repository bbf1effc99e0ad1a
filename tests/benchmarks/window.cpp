#include "core/files/solo_files.h"
#include "core/match.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/table.h"
#include "ui/table/field/field_view.h"
#include "ui/table/stage/stage.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QVariantAnimation>

#include <cstdio>

namespace galloper {

namespace {

constexpr int frames = 50;

/// The yardstick: a widget that turns one cached pixmap.
class BareCard : public QWidget {
public:
    explicit BareCard(const QSizeF& card) : card_(cardPixmap(card, devicePixelRatioF(), std::nullopt)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    void turnTo(qreal share) {
        share_ = share;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        painter.fillRect(rect(), Qt::darkGreen);
        painter.setTransform(QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                 .rotate((share_ < 0.5 ? -share_ : 1 - share_) * 180, Qt::YAxis));
        painter.drawPixmap(centredAt({}, card_.deviceIndependentSize()).topLeft(), card_);
    }

private:
    QPixmap card_;
    qreal share_ = 0;
};

/// The yardstick for a drag: one cached pixmap over another.
class BareDrag : public QWidget {
public:
    explicit BareDrag(const QPixmap& ground) : ground_(ground), counter_(ground.copy(0, 0, 128, 42)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
        resize(ground.deviceIndependentSize().toSize());
    }

    void dragTo(QPointF point) {
        at_ = point;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.drawPixmap(0, 0, ground_);
        painter.drawPixmap(at_.toPoint(), counter_);
    }

private:
    QPixmap ground_;
    QPixmap counter_;
    QPointF at_;
};

void timeDragging() {
    const solo::Scenario& scenario = builtInScenarios().front();
    Table table(battleOf(300, 0));
    table.window->viewer().submit(SetBattlefield{battlefieldOf(scenario)});
    settle(*table.window);
    auto* field = table.window->findChild<FieldView*>();
    BareDrag bare(field->grab());
    settle(bare);
    const auto send = [field](QEvent::Type type, QPointF point) {
        QMouseEvent event(type, point, field->mapToGlobal(point), Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(field, &event);
    };
    send(QEvent::MouseButtonPress, field->fieldLayout().pieces.back().box.center());
    const QRectF box = field->fieldLayout().frame.box();
    const auto eachFrame = [box](auto dragTo) {
        return [box, dragTo] {
            for (int frame = 0; frame < frames; ++frame) {
                dragTo(QLineF(box.bottomLeft(), box.topRight()).pointAt((frame + 0.5) / frames));
                paint();
            }
        };
    };
    const std::vector<double> seconds =
        secondsFor({eachFrame([&](QPointF point) { bare.dragTo(point); }),
                    eachFrame([&](QPointF point) { send(QEvent::MouseMove, point); })});
    std::printf("A bare frame of a drag takes %.2f ms, and the battlefield's %.2f ms.\n",
                seconds[0] * 1e3 / frames, seconds[1] * 1e3 / frames);
    show("A frame of a counter's drag, to a bare widget's", seconds[1] / seconds[0], Aim::AtMost, 3);
}

} // namespace

void timeFrames() {
    Table table(battleOf(10, 3));
    auto* stage = table.window->findChild<Stage*>();
    BareCard bare(stage->cardRect().size());
    bare.resize(stage->size());
    settle(bare);
    table.step();
    auto* clock = stage->findChild<QVariantAnimation*>();
    const auto eachFrame = [](auto turnTo) {
        return [turnTo] {
            for (int frame = 0; frame < frames; ++frame) {
                turnTo((frame + 0.5) / frames);
                paint();
            }
        };
    };
    const std::vector<double> seconds =
        secondsFor({eachFrame([&](qreal share) { bare.turnTo(share); }),
                    eachFrame([&](qreal share) { clock->setCurrentTime(qRound(share * theme::flipEnds)); })});
    std::printf("At %gx, a bare frame takes %.2f ms, and the table's %.2f ms.\n", stage->devicePixelRatioF(),
                seconds[0] * 1e3 / frames, seconds[1] * 1e3 / frames);
    show("A frame of the card turn, to a bare widget's", seconds[1] / seconds[0], Aim::AtMost, 3);
    timeDragging();
}

void timeSteps() {
    constexpr int steps = 60;
    const Record longest = battleOf(300, 20'000);
    std::array<Table, 2> tables{Table(battleOf(10, 0)), Table(longest)};
    const auto stepping = [](Table& table) {
        return [&table] {
            for (int step = 0; step < steps; ++step)
                table.step();
        };
    };
    const QByteArray shorter = battleOf(300, 5'000).text();
    const std::vector<double> seconds =
        secondsFor({stepping(tables[0]), stepping(tables[1]), [&] { Record::parse(shorter); },
                    [&] { Record::parse(longest.text()); }});
    std::printf("A step, saved and painted, takes %.1f ms. 20,000 steps open in %.0f ms.\n",
                seconds[0] * 1e3 / steps, seconds[3] * 1e3);
    show("A step after 20,000 with 300 units a side, to a new battle's of 10", seconds[1] / seconds[0],
         Aim::AtMost, 1.5);
    show("Time a step to open 20,000 steps, to that for 5,000", seconds[3] / seconds[2] / 4, Aim::AtMost,
         1.2);
}

void timePresses() {
    constexpr int presses = 30;
    std::vector<std::unique_ptr<Table>> tables;
    std::vector<std::function<void()>> pressing;
    for (const RuleSet& rules : builtInRules()) {
        tables.push_back(std::make_unique<Table>(battleOf(10, 0, rules)));
        pressing.emplace_back([&table = *tables.back()] {
            for (int time = 0; time < presses; ++time)
                table.step();
        });
    }
    const std::vector<double> seconds = secondsFor(pressing, 5);
    std::map<std::string, double> studied{{"sections", 0}, {"dice-board", 0}, {"reaction-dice", 0}};
    double slowest = 0;
    for (int set = 0; set < count(seconds); ++set) {
        const std::string& id = builtInRules()[set].id;
        std::printf("A press under %s takes %.1f ms.\n", id.c_str(), seconds[set] * 1e3 / presses);
        if (studied.contains(id))
            studied[id] = seconds[set];
        else
            slowest = std::max(slowest, seconds[set]);
    }
    for (const auto& [id, own] : studied)
        show(("A press under " + id + ", to the slowest of the other sets").c_str(), own / slowest,
             Aim::AtMost, 1);
}

void timeLargeArmies() {
    constexpr int presses = 30;
    for (const RuleSet& rules : builtInRules()) {
        std::array<Table, 2> tables{Table(battleOf(10, 0, rules)), Table(battleOf(300, 0, rules))};
        const auto pressing = [](Table& table) {
            return [&table] {
                for (int time = 0; time < presses; ++time)
                    table.step();
            };
        };
        const std::vector<double> seconds = secondsFor({pressing(tables[0]), pressing(tables[1])}, 5);
        show(("A press with 300 units a side, to one with 10, under " + rules.id).c_str(),
             seconds[1] / seconds[0], Aim::AtMost, 1.5);
    }
}

} // namespace galloper
