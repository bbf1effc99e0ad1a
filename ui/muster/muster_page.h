#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class GeneralCard;
class Library;
class Session;
class SideBox;

/// The page on which generals and units are set up.
class MusterPage : public Felt {
    Q_OBJECT

public:
    MusterPage(Session& session, Library& library);

signals:
    void done();
    void houseRulesWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildReserve();
    QWidget* buildFooter();
    void refresh();

    Session& session_;
    Library& library_;
    QList<SideBox*> sides_;
    QHBoxLayout* reserveRow_ = nullptr;
    QList<GeneralCard*> reserve_;
    QLabel* reserveCaption_ = nullptr;
    QLabel* rulesName_ = nullptr;
    QLabel* rulesAbout_ = nullptr;
};

} // namespace galloper
