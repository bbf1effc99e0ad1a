#pragma once

#include "core/forces/side.h"

#include <QLineEdit>
#include <QWidget>

namespace galloper {

class CommanderPanel;
class Library;
class Viewer;

/// One side's commander, above its roster.
class SidePanel : public QWidget {
    Q_OBJECT
public:
    SidePanel(Viewer& viewer, const Library& library, SideId side);
    /// In a column that both sides share, the commander leaves more room for the roster.
    void setBrief(bool isBrief);
    void startFinding();
    bool isFinding() const;

signals:
    /// The keyboard is wanted back at the deck.
    void finished();

private:
    CommanderPanel* commander_;
    QLineEdit* finder_;
    bool isLong_ = false;
};

} // namespace galloper
