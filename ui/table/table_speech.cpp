#include "ui/table/table_speech.h"

#include "ui/session/viewer.h"
#include "ui/widgets/speech.h"

namespace galloper {

TableSpeech::TableSpeech(Viewer& viewer, QWidget* table) : QObject(table), viewer_(viewer), table_(table) {
    connect(&viewer, &Viewer::changed, this, &TableSpeech::catchUp);
    table->addAction({}, Qt::Key_F5, this, &TableSpeech::sayItAll);
}

void TableSpeech::catchUp(const Events& fresh) {
    if (!table_->isVisible() || !viewer_.isOpen())
        return;
    for (const QString& part : spoken_.newsIn(viewer_.prompt(), viewer_.view(), fresh))
        announce(table_, part);
}

void TableSpeech::sayItAll() {
    spoken_ = {};
    catchUp();
}

} // namespace galloper
