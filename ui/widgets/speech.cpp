#include "ui/widgets/speech.h"

#include "core/system/system.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace galloper {
namespace {

constexpr const char* quietName = "quietName";
constexpr const char* noticeName = "spokenNotice";

class QuietlyNamed : public QAccessibleWidget {
public:
    explicit QuietlyNamed(QWidget* named)
        : QAccessibleWidget(named, named->objectName() == noticeName ? QAccessible::Notification
                                                                     : QAccessible::Pane) {}

    QString text(QAccessible::Text part) const override {
        return part == QAccessible::Name ? object()->property(quietName).toString() : QString();
    }
};

QAccessibleInterface* interfaceFor(const QString&, QObject* object) {
    return object && object->isWidgetType() && object->property(quietName).isValid()
               ? new QuietlyNamed(static_cast<QWidget*>(object))
               : nullptr;
}

/// Gathers what a window has to say.
class Voice : public QObject {
public:
    static Voice& of(QWidget* window) {
        auto* voice = window->findChild<QObject*>("voice", Qt::FindDirectChildrenOnly);
        return voice ? *static_cast<Voice*>(voice) : *new Voice(window);
    }

    void add(const QString& text) {
        // As a window comes to the front a reader names it, and would cut these words off.
        constexpr int untilNamed = 700;
        if (waiting_.isEmpty())
            QTimer::singleShot(window_->isActiveWindow() ? 0 : untilNamed, this, [this] { speak(); });
        if (!waiting_.contains(text))
            waiting_ << text;
    }

private:
    explicit Voice(QWidget* window) : QObject(window), window_(window) { setObjectName("voice"); }

    void speak() {
        const QString text = std::exchange(waiting_, {}).join(u' ');
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (host::passesOnAnnouncements()) {
            QAccessibleAnnouncementEvent event(window_, text);
            QAccessible::updateAccessibility(&event);
            return;
        }
#endif
        // Every Orca speaks a notification that appears. It asks for the words a little later, so each has a
        // widget of its own, which is never drawn.
        constexpr int mostKept = 8;
        auto* notice = new QWidget(window_);
        notice->setObjectName(noticeName);
        notice->hide();
        nameQuietly(notice, text);
        QAccessibleEvent event(notice, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&event);
        said_ << notice;
        if (said_.size() > mostKept)
            delete said_.takeFirst();
    }

    QWidget* window_;
    QStringList waiting_;
    QList<QWidget*> said_;
};

} // namespace

void announce(QWidget* widget, const QString& text) {
    const QString words = text.simplified();
    if (!words.isEmpty())
        Voice::of(widget->window())
            .add(words.back().isPunct() && !words.endsWith(u')') ? words : words + u'.');
}

void announceChange(QWidget* widget, const QString& text) {
    if (!widget->isVisible() || widget->property("lastSaid") == text)
        return;
    widget->setProperty("lastSaid", text);
    announce(widget, text);
}

void nameQuietly(QWidget* widget, const QString& text) {
    QAccessible::installFactory(interfaceFor);
    widget->setProperty(quietName, text);
}

} // namespace galloper
