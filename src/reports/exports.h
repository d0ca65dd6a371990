// The trace as CSV and the calculations as Markdown. Text from a user's files stays text in both.
#pragma once

#include "explain/calculation.h"
#include "play/trace.h"

namespace tickscope {

// One cell.
std::string csv_text(std::string_view text);

// RFC 4180: frame, seconds, and the kind's own columns. A crash adds a column "fault" and a last row.
// Then come the slots in use, particles and offspring, each as "TYPE:shape" (docs/guide.md).
// Text that a spreadsheet would take for a formula gets an apostrophe in front.
Result<std::string> trace_csv(const Simulation& simulation, Tick frames, const Mode& mode);

// `title` is the document's heading, as plain text.
std::string calculations_markdown(std::string_view title, const Calculations& calculations);

}  // namespace tickscope
