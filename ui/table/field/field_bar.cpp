#include "ui/table/field/field_bar.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/table/choices/loss_line.h"
#include "ui/table/field/orders_board.h"

namespace galloper {
namespace {

/// What must not be missed. A battlefield leaves no room for the banner of a long run.
QString newsUnderField(const Prompt& prompt, const QString& announced) {
    QStringList news;
    if (!announced.isEmpty() && !prompt.loss)
        news << announced;
    for (const ObjectivePassed& passed : prompt.battlefield->passed)
        news << passed.text;
    // A solo player who stands still means to, and the warning would hide what the enemy's other units do.
    const bool isSolo = std::ranges::any_of(prompt.battlefield->counters, &TroopCounter::isOpponents);
    for (const std::optional<Alert>& alert : {prompt.run, isSolo ? std::nullopt : prompt.hardship})
        if (news.isEmpty() && !prompt.loss && alert && alert->alarm == Alarm::Banner)
            news << alert->text;
    if (prompt.press.does && is<OfferToEnd>(*prompt.press.does) && prompt.loss)
        news << prompt.battlefield->hint;
    return news.join(u' ');
}

} // namespace

FieldBar::FieldBar(Viewer& viewer, OrdersBoard& orders)
    : viewer_(viewer), orders_(orders), words_(new QWidget),
      nobody_(newButton({}, Role::Ordinary, [this] { viewer_.choose(*viewer_.prompt().loss->nobody); })),
      overrule_(newButton({}, Role::Ordinary,
                          [this] { viewer_.choose(viewer_.prompt().battlefield->passed.back().overrule); })),
      more_(newButton(tr("More"), Role::Ordinary, [this] { orders_.turnPage(); })),
      why_(newButton(tr("Why?"), Role::Ordinary, [this] { orders_.toggleReasons(); })),
      turnDown_(newButton({}, Role::Ordinary,
                          [this] { chooseOrOffer(*turnDown_, viewer_, *viewer_.prompt().orders.turnDown); })),
      next_(newButton(tr("Next"), Role::Primary, [this] { viewer_.pressOn(); })) {
    QHBoxLayout* row = rowOf({words_, nobody_, overrule_, more_, why_, turnDown_, next_}, 4);
    row->setStretch(0, 1);
    setLayout(row);
    for (QPushButton* button : {nobody_, overrule_, more_, why_, turnDown_, next_}) {
        button->setStyleSheet("padding: 2px 10px");
        button->setFixedHeight(barHeight - 6);
    }
    setTip(next_, QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText));
    connect(&viewer, &Viewer::changed, this, [this] {
        told_.clear();
        refresh();
    });
    connect(&orders, &OrdersBoard::pagesChanged, this, &FieldBar::refresh);
}

void FieldBar::tell(const QString& text) {
    told_ = text;
    update();
}

void FieldBar::setNews(const QString& text) {
    news_ = text;
    setAccessibleName(text);
    update();
}

void FieldBar::refresh() {
    const Prompt& prompt = viewer_.prompt();
    if (!prompt.battlefield)
        return;
    const std::vector<ObjectivePassed>& passed = prompt.battlefield->passed;
    overrule_->setVisible(!passed.empty());
    if (!passed.empty()) {
        overrule_->setText(passed.back().overrule.label);
        setTip(overrule_, passed.back().text);
    }
    nobody_->setVisible(prompt.loss && prompt.loss->nobody && newsUnderField(prompt, news_).isEmpty());
    if (prompt.loss && prompt.loss->nobody)
        nobody_->setText(prompt.loss->nobody->label);
    more_->setVisible(orders_.hasOrders() && orders_.hasPages());
    why_->setVisible(orders_.hasReasons());
    turnDown_->setVisible(prompt.orders.turnDown.has_value());
    if (prompt.orders.turnDown) {
        turnDown_->setText(prompt.orders.turnDown->label);
        setTip(turnDown_, prompt.orders.turnDown->reason);
    }
    next_->setVisible(orders_.hasOrders() && !prompt.real);
    update();
}

void FieldBar::paintEvent(QPaintEvent*) {
    const Prompt& prompt = viewer_.prompt();
    if (!prompt.battlefield)
        return;
    Brush painter(this);
    const QRectF box = QRectF(words_->geometry()).adjusted(0, 1, 0, -1);
    const QString news = told_.isEmpty() ? newsUnderField(prompt, news_) : told_;
    const Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter;
    if (prompt.loss && news.isEmpty()) {
        fillRounded(painter, box, 6, theme::shade);
        const QRectF inside = box.adjusted(8, 0, -4, 0);
        drawLine(painter, inside.adjusted(0, 0, 0, -14), prompt.loss->text,
                 {theme::sans(16, QFont::DemiBold), theme::text, Qt::AlignLeft, 11});
        drawLine(painter, inside.adjusted(0, inside.height() - 15, 0, 0), lossHint(*prompt.loss),
                 {theme::sans(12), theme::pale, Qt::AlignLeft, 10});
        return;
    }
    if (news.isEmpty()) {
        // The deployment hides the deck, and with it what is said there.
        const bool saysWhatIsNext = prompt.orders.isDeployment && !prompt.next.isEmpty();
        drawWrapped(painter, box,
                    dotted({prompt.battlefield->hint, saysWhatIsNext ? prompt.next : QString(),
                            saysWhatIsNext ? prompt.press.label : QString()}),
                    {theme::sans(16), theme::pale, align, 10});
        return;
    }
    fillRounded(painter, box, 6, theme::warning);
    drawWrapped(painter, box.adjusted(8, 0, -4, 0), news,
                {theme::sans(18, QFont::DemiBold), theme::blackInk, align, 10});
}

} // namespace galloper
