#include "tools/ExclusionsDialog.h"

#include "profile/Library.h"
#include "tools/PatternEdit.h"
#include "widgets/Banner.h"

namespace cw {

ExclusionsDialog::ExclusionsDialog(QWidget *parent, const Workspace &workspace)
    : Dialog(parent, tr("Workspace exclusions"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {110, 20})
{
    const Library library(workspace.folder());
    auto *errors = new Banner(Outcome::Failed, Banner::Closing::ByItself);
    auto *patterns = new PatternEdit("exclusions", windowTitle());
    patterns->setAccessibleName(windowTitle());
    patterns->offerTester(workspace);
    content->addWidget(errors);
    content->addWidget(
        new PlainLabel(tr("No crawl in this workspace loads a URL that matches, unless it is a typed start URL. "
                          "A running crawl takes up changes when it is resumed.")));
    content->addWidget(patterns);
    content->addStretch();

    const Result<Lines> stored = library.exclusionLines();
    // A file that could not be read must not be overwritten.
    patterns->setEnabled(bool(stored));
    errors->setText(getErrorMessage(stored));
    connect(patterns, &PatternEdit::changed, this,
            [this, patterns] { setAcceptable(patterns->isValid() && patterns->isEnabled()); });
    patterns->setLines(stored ? *stored : Lines());
    patterns->setFocus();

    submitWith([=, this] { finishSubmitting(errors, library.setExclusions(patterns->lines())); });
}

} // namespace cw
