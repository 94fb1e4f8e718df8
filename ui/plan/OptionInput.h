#pragma once

#include "profile/Option.h"

#include <functional>

class QSpinBox;
class QWidget;

namespace cw {

/// The widget that suits an option's type, bound to a profile's field.
struct OptionInput {
    QWidget *widget;
    /// Shows the profile's value.
    std::function<void()> load;
    /// Whether it should take the form's whole width.
    bool isWide = false;
};

/// `edit` is given each change to make to the profile, including those that load() causes.
OptionInput createInput(const Option &option, const Profile &profile,
                        const std::function<void(const std::function<void(Profile &)> &)> &edit);

/// Keeps the field's unit behind the number. The field must outlive the box.
void showUnit(QSpinBox &box, const IntegerField &field);

} // namespace cw
