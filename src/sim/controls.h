// The controls under the stage, as a kind asks for them in each redraw. The page draws them.
#pragma once

#include <functional>

#include "sim/script.h"

namespace tickscope {

class Controls {
public:
    virtual ~Controls() = default;

    struct Button {
        std::string_view id;  // Stays the same when the label changes. The default is the label.
        std::string_view label;
        std::string_view hint;
        std::optional<bool> on;
        bool disabled = false;
        bool quiet = false;
        float width = 0;
    };

    struct Number {
        std::string_view name;
        std::string_view label;  // Shown in front of it, if there is one.
        std::string_view hint;
        std::int64_t value = 0;
        int least = 0, most = std::numeric_limits<int>::max();
        float width = 64;
    };

    struct Menu {
        Button button;
        float width = 220;
        std::string_view if_empty;
    };

    struct MenuItem {
        std::string label, detail;
        std::function<void()> chosen;
    };

    // Each gives what the user has just chosen, if anything.
    virtual bool button(const Button& button) = 0;
    virtual std::optional<int> number(const Number& number) = 0;
    // The first shows its options side by side, and the second drops them down.
    virtual std::optional<int> choice(std::string_view name, std::span<const std::string_view> options,
                                      int current) = 0;
    virtual std::optional<int> picker(std::string_view name, std::span<const std::string_view> options,
                                      int current) = 0;
    // `items` is called only while the menu is open.
    virtual void menu(const Menu& menu, const std::function<std::vector<MenuItem>()>& items) = 0;
    // The switch and the box for the scenario's seed.
    virtual void seed() = 0;

    // The event happens in the next game frame, whatever frame it names.
    virtual void add_event(Event event) = 0;
    // With any change that another control has just made.
    virtual Setup setup() const = 0;
    // Playback starts again, keeps its place, or keeps its place with the stage fitted anew.
    enum class Then { Restart, CarryOn, Refit };
    virtual void set_setup(Setup setup, Then then) = 0;
};

}  // namespace tickscope
