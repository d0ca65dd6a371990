// Everything that can be asked of the page's state, and of a lesson in progress, as plain data.
#pragma once

#include <variant>

#include "analysis/new_art/art_plan.h"
#include "lint/finding.h"
#include "page_state/disk_commands.h"
#include "page_state/saved_work.h"
#include "project/key_edits.h"

namespace tickscope {

// clang-format off

// Opening. Whatever is refused leaves what is open as it was.
struct OpenExample { std::size_t index = 0; };
struct OpenScenario { std::string name, json; };
struct OpenFiles { std::vector<Incoming> files; Folder followed; };
struct PasteText { std::string text; };
struct CompleteSnippet {};  // Adds what the open text needs to play. Undo takes that back.
struct RestoreWork { SavedWork work; std::vector<Incoming> art; };
struct ResumeLoading {};  // The slices that were pending have arrived.
struct OpenHeldFiles {};  // Those that a message asks about.
struct RemoveFile { std::string path; };

// What is played and shown.
struct SelectType { TypeId type; };
struct SetView { std::string view; };
struct SetSolveQuestion { SolveQuestion question; };

// Changes to how the subject is played. Playback keeps its place. An event's index counts in order of frame.
// Changes to events go into the undo history.
struct SetSpeed { GameSpeed speed = default_speed; };
struct SetMode { Mode mode; };
struct SetSeed { std::optional<std::uint64_t> seed; };
struct SetSetup { Setup setup; bool restart = false; };
struct InsertEvent { Event event; };
struct MoveEvent { std::size_t index = 0; Tick frame = 1; };
struct DeleteEvent { std::size_t index = 0; };
struct ClearEvents {};
using ScriptChange =
    std::variant<SetSpeed, SetMode, SetSeed, SetSetup, InsertEvent, MoveEvent, DeleteEvent, ClearEvents>;

// Inserts the event at the next game frame, whatever frame it names, and shows that frame if playback is paused.
struct TriggerEvent { Event event; };

// Changes to what the mod is built from, other than its text.
struct SetEngine { const Profile* engine = nullptr; };  // Null leaves it to the evidence.
struct SetTheater { std::string name; };
struct SetHouseColour { std::string name; };
struct SetFileRole { std::string file; Role role{}; };
struct SetArtEnabled { std::string path; bool enabled = true; };
struct SetAssumedFrames { std::string shape; int frames = 0; };
using ModChange = std::variant<SetEngine, SetTheater, SetHouseColour, SetFileRole, SetArtEnabled, SetAssumedFrames>;

// Changes to the INI text. They share one undo history, and playback keeps its place.
struct ApplyEdits { Edits edits; std::string undo_group; };
struct SetKey { TypeId type; KeyChange change; };  // An empty value removes the key.
struct SetFileText { std::string file, text, undo_group; };  // Those in a row with one group are undone together.
// From the editor: `text` takes the place of those lines, which count from 1. It is shown by ContinueWork.
struct TypeLines { std::string file; int first_line = 1, last_line = 1; std::string text, undo_group; };
// One small step towards showing what was typed; after a lull, also towards loading and checking the whole mod.
struct ContinueWork { bool after_lull = false; };
struct FinishTyping {};  // Puts it into the files and loads them, as nearly every other command does first.
struct Undo {};
struct Redo {};

// An SHP that no type asks for, while it is being tried out.
struct SetArtWish { ArtWish wish; };
struct AddNewArt {};
struct CloseNewArt {};

// Playback.
struct PassTime { double seconds = 0; };
struct SetPlaying { bool playing = true; };
struct SetPace { double pace = 1; };
struct Seek { Tick frame = 0; };
struct PauseAt { Tick frame = 0; };
struct ExplainSlotAt { Tick frame = 0; int slot = 0; };  // Pauses there, and the moment leads with that attachment.
struct StepFrames { Tick frames = 1; };
struct MeasureSubject {};  // Again, for the stage to fit.

// Comparing.
struct PinForComparison {};
struct CompareEngines { const Profile* engine = nullptr; };  // For side A. Null is other_profile().
struct StopComparing {};

// Findings. A fix or a finding is passed over if the mod has changed since it was checked.
struct CheckMod {};
struct ApplyFix { Fix fix; };
struct PlayFinding { Finding finding; };
struct IgnoreFinding { Finding finding; };  // Writes the comment that silences it.
struct ShowOnlyChanges { bool only = true; };  // Leaves out the findings that the original has too.
struct MarkAsOriginal {};  // The open files, for whatever is opened next as well.

// The whole mod.
struct VisitType { Subject type; };  // Of any kind. It is selected if it can be.
struct GoThroughVisits { int direction = -1; };  // Back, or with 1 Forward.
struct MarkAsSaved { std::string file; };  // It was downloaded, so Changes compares with it as it is now.

// Messages.
struct ShowMessage { Diagnostic message; };
struct DismissMessages {};
struct DismissNotes {};

using Command = std::variant<
    OpenExample, OpenScenario, OpenFiles, PasteText, RestoreWork, ResumeLoading, OpenHeldFiles, RemoveFile, DiskCommand,
    CompleteSnippet,
    SelectType, SetView, SetSolveQuestion, ScriptChange, TriggerEvent, ModChange,
    ApplyEdits, SetKey, SetFileText, TypeLines, ContinueWork, FinishTyping, Undo, Redo,
    SetArtWish, AddNewArt, CloseNewArt,
    PassTime, SetPlaying, SetPace, Seek, PauseAt, ExplainSlotAt, StepFrames, MeasureSubject,
    PinForComparison, CompareEngines, StopComparing,
    CheckMod, ApplyFix, PlayFinding, IgnoreFinding, ShowOnlyChanges, MarkAsOriginal,
    VisitType, GoThroughVisits, MarkAsSaved,
    ShowMessage, DismissMessages, DismissNotes>;

// For a lesson in progress.
struct GoToStep { std::size_t index = 0; };
struct SubmitAnswer { std::string typed; };
struct GiveUp {};
struct RestartLesson {};
struct SetPresenting { bool presenting = true; };
// A presenter's two keys: the question, then each line of the working, then the next step; and back the same way.
struct PresentNext {};
struct PresentPrevious {};

using LessonCommand =
    std::variant<GoToStep, SubmitAnswer, GiveUp, RestartLesson, SetPresenting, PresentNext, PresentPrevious>;

// clang-format on

}  // namespace tickscope
