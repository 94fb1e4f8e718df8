#pragma once

#include "widgets/Dialog.h"

namespace cw {

/// Shows the README and docs/, which are built into the program.
class ManualDialog : public Dialog
{
    Q_OBJECT

public:
    explicit ManualDialog(QWidget *parent);
};

} // namespace cw
