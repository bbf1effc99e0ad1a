#include "tests/support/desk.h"
#include "ui/muster/general_card.h"

namespace galloper {

class MusterTest : public QObject {
    Q_OBJECT
private slots:
    void aDroppedGeneralChangesTheCards() {
        Desk desk;
        desk.click("Muster");
        dropOn(desk.one<GeneralCard>("Red ·"), mimeFor(GeneralId{6}));
        QCOMPARE(desk.battle().piles[0].stacks.front().card.number, 4);
        QCOMPARE(findGeneral(desk.forces(), GeneralId{0})->post, Post{});
        desk.click("Undo");
        QCOMPARE(desk.battle().piles[0].stacks.front().card.number, 3);
    }
};

static const Suite<MusterTest> suite("muster");

} // namespace galloper

#include "muster_test.moc"
