#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class Library;
class Reserve;
class Viewer;
class SideBox;

/// The page on which generals and units are set up.
class MusterPage : public Felt {
    Q_OBJECT

public:
    MusterPage(Viewer& viewer, Library& library);

signals:
    void done();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void paste();
    QWidget* buildFooter();
    void refresh();
    void showRules();

    Viewer& viewer_;
    Library& library_;
    QList<SideBox*> sides_;
    Reserve* reserve_;
    QLabel* rulesName_ = nullptr;
    QLabel* rulesAbout_ = nullptr;
};

} // namespace galloper
