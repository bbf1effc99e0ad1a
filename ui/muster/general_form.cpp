#include "ui/art/drawing.h"
#include "ui/muster/forms.h"
#include "ui/muster/general_card.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"
#include "ui/words/play/solo.h"

#include <QAbstractSlider>
#include <QComboBox>
#include <QMouseEvent>
#include <QUuid>

namespace galloper {
namespace {

class StarPicker : public QAbstractSlider {
public:
    StarPicker(const Shared<RuleSet>& rules, int stars) : rules_(rules) {
        setOrientation(Qt::Horizontal);
        setRange(fewestStars, mostStars);
        setValue(stars);
        setFixedHeight(starSize + 10);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        const qreal end =
            drawStars(painter, {4, height() / 2.0}, starSize, value(), theme::accent, theme::raised);
        if (hasFocus())
            outlineRounded(painter, QRectF(0, 0, end + 2, height()), 6, QPen(theme::accent, 1));
        drawLine(painter, QRectF(end + 14, 0, width() - end - 14, height()), gradeLine(*rules_, value()),
                 {theme::sans(15), theme::text});
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (const int star = 1 + ((event->pos().x() - 4) / (starSize + 2)); star <= mostStars)
            setValue(star);
    }

private:
    static constexpr int starSize = 32;
    Shared<RuleSet> rules_;
};

} // namespace

void editGeneral(QWidget* parent, Viewer& viewer, const General& general) {
    const bool known = !general.name.empty();
    auto* form =
        new FormDialog(parent, known ? GeneralCard::tr("The general") : GeneralCard::tr("A new general"));
    QLineEdit* name = form->add(GeneralCard::tr("Name"), new QLineEdit(qs(general.name)));
    name->setPlaceholderText(GeneralCard::tr("General %1").arg(static_cast<int>(general.id) + 1));
    name->setMaxLength(200);
    name->selectAll();
    const StarPicker* stars =
        form->add(GeneralCard::tr("Stars"), new StarPicker(viewer.view().rules, general.stars));
    QStringList temperaments{GeneralCard::tr("diced in secret")};
    for (const Temperament one : allTemperaments)
        temperaments << temperamentName(one);
    QComboBox* temperament =
        comboOf(temperaments, general.temperament ? static_cast<int>(*general.temperament) + 1 : 0);
    if (general.temperament || !viewer.view().opponents.empty())
        form->add(GeneralCard::tr("Temperament, when Galloper commands"), temperament);
    else
        QObject::connect(form, &QObject::destroyed, temperament, &QObject::deleteLater);
    QLineEdit* notes = form->add(GeneralCard::tr("Notes"), new QLineEdit(qs(general.notes)));
    const PictureField* portrait = form->add(GeneralCard::tr("Portrait"), new PictureField(general.picture));
    form->ask(known ? GeneralCard::tr("Keep") : GeneralCard::tr("Add him"), [=, &viewer] {
        General edited = general;
        const QString typed = name->text().simplified();
        edited.name = (typed.isEmpty() ? name->placeholderText() : typed).toStdString();
        edited.stars = stars->value();
        edited.temperament = temperament->currentIndex() > 0
                                 ? std::optional(allTemperaments[temperament->currentIndex() - 1])
                                 : std::nullopt;
        edited.notes = notes->text().trimmed().toStdString();
        edited.picture = portrait->hash();
        reviseGeneral(viewer, general, edited);
    });
}

void reviseGeneral(Viewer& viewer, const General& was, General now) {
    // One from the library is mustered as he was first, so that the change can be undone.
    if (!was.key.empty() && now != was && !findGeneral(viewer.forces(), was.id))
        viewer.muster({was});
    if (now.key.empty())
        now.key = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    if (now != was)
        viewer.muster({now});
}

} // namespace galloper
