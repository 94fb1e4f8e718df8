#pragma once

#include "store/Workspace.h"
#include "widgets/Dialog.h"

namespace cw {

/// Edits the patterns that no crawl of the workspace loads.
class ExclusionsDialog : public Dialog
{
    Q_OBJECT

public:
    ExclusionsDialog(QWidget *parent, const Workspace &workspace);
};

} // namespace cw
