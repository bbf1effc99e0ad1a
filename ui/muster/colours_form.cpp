#include "ui/muster/colours_form.h"

#include "ui/art/card_art.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picture_field.h"

#include <QColorDialog>
#include <QGridLayout>

namespace galloper {
namespace {

struct ColoursForm {
    Q_DECLARE_TR_FUNCTIONS(ColoursForm)
};

std::vector<std::pair<QRgb, QString>> usualColours() {
    return {{0xb3262d, ColoursForm::tr("Red")},        {0xe07b1a, ColoursForm::tr("Orange")},
            {0xf0c419, ColoursForm::tr("Yellow")},     {0x3c741c, ColoursForm::tr("Green")},
            {0x7ab8e0, ColoursForm::tr("Sky blue")},   {0x1f5ab0, ColoursForm::tr("Blue")},
            {0x1c2a5e, ColoursForm::tr("Navy")},       {0x6a2c8c, ColoursForm::tr("Purple")},
            {0x6e1a2e, ColoursForm::tr("Crimson")},    {0x6b4423, ColoursForm::tr("Brown")},
            {0xb8a56a, ColoursForm::tr("Khaki")},      {0x5d6338, ColoursForm::tr("Olive")},
            {0x14706c, ColoursForm::tr("Teal")},       {0xe08fae, ColoursForm::tr("Pink")},
            {0xf4f2ea, ColoursForm::tr("White")},      {0x9aa0a6, ColoursForm::tr("Grey")},
            {0x4d5d53, ColoursForm::tr("Field grey")}, {0x34373f, ColoursForm::tr("Black")}};
}

QPushButton* iconButton(const QString& name, const QIcon& icon, std::function<void()> clicked) {
    QPushButton* button = newButton({}, Role::Ordinary, std::move(clicked));
    button->setAccessibleName(name);
    button->setIcon(icon);
    button->setIconSize({24, 24});
    button->setStyleSheet("padding: 2px");
    return button;
}

QWidget* gridOf(const QList<QPushButton*>& buttons) {
    constexpr int columns = 9;
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (QPushButton* button : buttons)
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    return holder;
}

} // namespace

void askForColours(QWidget* parent, const QString& name, SideId side, const Colours& colours,
                   const std::function<void(const Colours&)>& picked) {
    auto* form = new FormDialog(parent, ColoursForm::tr("Colours: %1").arg(name));
    const auto chosen = std::make_shared<Colours>(colours);
    auto* preview = new QLabel;
    const auto show = [=] {
        const CardFace face{.side = lookOf(side, *chosen), .number = "4"};
        preview->setPixmap(painted({290, 190}, preview->devicePixelRatioF(), [&](QPainter& painter) {
            drawCardBack(painter, {{}, cardSize(190)}, face.side);
            drawCard(painter, {{150, 0}, cardSize(190)}, face);
        }));
    };
    const auto setColour = [=](const QColor& colour) {
        if (colour.isValid())
            chosen->rgb = static_cast<int>(colour.rgb() & 0xffffffU);
        show();
    };

    QList<QPushButton*> swatches;
    for (const auto& [rgb, word] : usualColours()) {
        swatches << iconButton(
            word,
            painted({28, 28}, 2,
                    [rgb = rgb](QPainter& painter) { fillRounded(painter, {0, 0, 28, 28}, 6, QColor(rgb)); }),
            [setColour, rgb = rgb] { setColour(QColor(rgb)); });
    }
    QList<QPushButton*> drawings;
    for (const QString& emblem : emblems())
        drawings << iconButton(ColoursForm::tr("Emblem %1").arg(drawings.size() + 1), iconOf(emblem), [=] {
            chosen->emblem = emblem.toStdString();
            chosen->flag.clear();
            show();
        });
    form->add({}, preview)->setAlignment(Qt::AlignCenter);
    form->add(ColoursForm::tr("Colour"), gridOf(swatches));
    form->add({}, newButton(ColoursForm::tr("Another colour…"), Role::Link,
                            [=] { setColour(QColorDialog::getColor(lookOf(side, *chosen).banner, form)); }));
    form->add(ColoursForm::tr("Emblem"), gridOf(drawings));
    const PictureField* flag =
        form->add(ColoursForm::tr("Or a flag"),
                  new PictureField(colours.flag, ColoursForm::tr("Drop a picture of it here, or click")));
    QObject::connect(flag, &PictureField::changed, form, [=] {
        chosen->flag = flag->hash();
        show();
    });
    show();
    form->ask(ColoursForm::tr("Keep"), [=] { picked(*chosen); });
}

QPixmap badgeOf(SideId side, const Colours& colours, qreal pixelRatio) {
    const SideLook look = lookOf(side, colours);
    return painted({26, 26}, pixelRatio, [&](QPainter& painter) {
        fillRounded(painter, {0, 0, 26, 26}, 5, look.banner);
        drawEmblem(painter, {4, 4, 18, 18}, look, look.onBanner);
    });
}

} // namespace galloper
