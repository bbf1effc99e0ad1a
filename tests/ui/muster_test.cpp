#include "core/files/disk.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/muster/command_box.h"
#include "ui/muster/drag_payload.h"
#include "ui/muster/general_card.h"
#include "ui/muster/side_box.h"
#include "ui/muster/unit_list.h"
#include "ui/table/roster/roster.h"
#include "ui/table/roster/roster_model.h"
#include "ui/widgets/crop_form.h"

#include <QApplication>
#include <QTreeView>
#include <QUrl>

namespace galloper {

namespace {

QMimeData* fileDrop(const QString& path) {
    auto* mime = new QMimeData;
    mime->setUrls({QUrl::fromLocalFile(path)});
    return mime;
}

} // namespace

class MusterTest : public QObject {
    Q_OBJECT
private slots:
    void aDroppedGeneralChangesTheCards() {
        Desk desk;
        desk.click("Muster");
        dropOn(desk.one<GeneralCard>("Red ·"), new DragPayload(*findGeneral(desk.forces(), GeneralId{6})));
        QCOMPARE(desk.battle().piles[0].stacks().front().card.number, 4);
        QCOMPARE(findGeneral(desk.forces(), GeneralId{0})->post, Post{});
        desk.click("Undo");
        QCOMPARE(desk.battle().piles[0].stacks().front().card.number, 3);
    }

    void unitsAreDroppedOnAnotherSidesCommand() {
        Desk desk;
        desk.click("Muster");
        dropOn(desk.all<CommandBox>().back(), new DragPayload(std::vector{UnitId{0}, UnitId{5}}));
        QCOMPARE(count(unitsOf(desk.forces(), CommandId{3})), 6);
        desk.click("Undo");
        QVERIFY(desk.forces() == sampleForces());
    }

    void aPortraitLastsIntoTheNextBattleAndTravelsWithIt() {
        Desk desk;
        QImage photo(900, 700, QImage::Format_RGB32);
        photo.fill(Qt::darkRed);
        photo.save(desk.path("photo.jpg"));
        desk.click("Muster");
        dropOn(desk.one<GeneralCard>("Red ·"), fileDrop(desk.path("photo.jpg")));
        desk.restart();
        desk.click("Battles");
        desk.click("A new battle");
        desk.click("Start the battle");
        desk.click("Muster");
        dropOn(desk.one<GeneralCard>("Black ·"),
               new DragPayload(*desk.one<GeneralCard>("the reserve · Gen. Tarvick")->general()));
        const Record saved = Record::read(desk.host().path());
        const std::string bytes =
            saved.pictures().at(generalAt(desk.forces(), SideId::Black)->picture).bytes().toStdString();
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(bytes)).width(), 640);
    }

    void aDamagedLibraryIsReportedAndLeftAlone() {
        Desk desk;
        writeFile(desk.path("data/generals.json"), "{");
        desk.click("Muster");
        desk.click("+ New general");
        desk.click("Add him");
        QHOLDS(desk.words(), "generals.json: line 1");
        QCOMPARE(readFile(desk.path("data/generals.json")), "{");
    }

    void aDroppedListIsPreviewedCorrectedAndSaved() {
        Desk desk;
        desk.click("Muster");
        dropOn(desk.one<SideBox>(), fileDrop(dataFile("lists/brigades.txt")));
        QHOLDS(desk.words(), "1 line skipped");
        QAbstractItemModel* preview = desk.one<QTreeView>()->model();
        const QModelIndex brigade = preview->index(0, 0, preview->index(0, 0));
        preview->setData(preview->index(0, 0, brigade), "Fen Rifles");
        preview->setData(preview->index(1, 0, brigade), Qt::Unchecked, Qt::CheckStateRole);
        desk.click("Bring it in");
        const Army army = armyOf(desk.forces(), SideId::Red);
        QCOMPARE(unitCount(army), 6);
        QCOMPARE(army.commands[0].units[0].name, "Fen Rifles");
        desk.click("Red's army");
        desk.choose("Save this army…");
        desk.click("Save it");
        desk.click("Black's army");
        desk.choose("Use North Wing");
        desk.click("Bring it in");
        QVERIFY(armyOf(desk.forces(), SideId::Black) == army);
    }

    void f2RenamesAUnit() {
        Desk desk;
        desk.click("Muster");
        auto* list = desk.one<UnitList>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {60, 10});
        desk.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Fen Rifles\r");
        QTRY_COMPARE(desk.forces()[UnitId{0}].name, "Fen Rifles");
    }

    void aSidesSizeIsWhatIsLeftOfIt() {
        Desk desk(builtIn("numbers"), armies({8, 8}));
        desk.viewer().submit(RemoveUnit{UnitId{0}});
        desk.viewer().submit(TakeLoss{UnitId{1}, 3});
        desk.click("Muster");
        QHOLDS(desk.words(), "7 of 8 units · strength 25 of 32");
    }

    void aPortraitIsCropped() {
        QImage photo(400, 200, QImage::Format_RGB32);
        photo.fill(Qt::blue);
        photo.setPixelColor(399, 0, Qt::red);
        CropView view(photo);
        view.setFrame(50);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.rect().topRight());
        QCOMPARE(view.cropped().size(), QSize(100, 100));
        QCOMPARE(view.cropped().pixelColor(99, 0), QColor(Qt::red));
    }

    void theRosterTakesLossesAndFindsUnits() {
        Desk desk;
        auto* roster = desk.one<Roster>("Units of Red");
        const QRect row = roster->visualRect(roster->model()->index(1, 0));
        const auto click = [&](const QString& key) {
            QTest::mouseClick(roster->viewport(), Qt::LeftButton, {}, {row.left() + 12, row.center().y()});
            desk.click(key);
        };
        click("−3");
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 1);
        click("+1");
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 2);
        click("Remove from the table");
        QVERIFY(isLost(desk.forces()[UnitId{0}]));
        const auto shows = [&](UnitId unit) {
            const QAbstractItemModel* rows = roster->model();
            return !rows->match(rows->index(0, 0), RosterModel::UnitDatum, static_cast<int>(unit), 1,
                                Qt::MatchExactly)
                        .isEmpty();
        };
        QVERIFY(shows(UnitId{1}));
        QTest::mouseClick(roster->viewport(), Qt::LeftButton, {}, {40, 14});
        QVERIFY(!shows(UnitId{1}));
        desk.key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "2nd");
        desk.key(Qt::Key_Return);
        desk.key(Qt::Key_Minus);
        QCOMPARE(desk.forces()[UnitId{2}].lost, 1);
    }
};

static const Suite<MusterTest> musterSuite("muster");

} // namespace galloper

#include "muster_test.moc"
