#pragma once

#include "core/solo/order_tables.h"
#include "ui/widgets/form.h"

namespace galloper {

class Library;

/// Changes, keeps and shares the opponent's tables.
class OrdersEditor : public FormDialog {
    Q_OBJECT
public:
    OrdersEditor(QWidget* parent, const Library& library);
    void import(const QString& path);

private:
    void offer(const std::string& chosenId);
    const solo::OrderTables& chosen() const;
    /// A built-in one is kept as a copy.
    void keep(solo::OrderTables tables);
    void editFighting();
    void editOrders();
    void editPlans();
    void attempt(const std::function<void()>& work);

    const Library& library_;
    std::vector<solo::OrderTables> all_;
    QComboBox* names_;
    InlineText* name_;
    QLabel* problem_;
};

} // namespace galloper
