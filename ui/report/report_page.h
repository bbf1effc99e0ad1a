#pragma once

#include "ui/paper/paper.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Session;
class Sheets;

/// The summary as it will be printed.
class ReportPage : public Felt {
    Q_OBJECT

public:
    explicit ReportPage(Session& session);
    void askToPrint();
    void askToSavePdf();

signals:
    void news(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Session& session_;
    Sheets* sheets_;
    QLabel* pageCount_;
};

} // namespace galloper
