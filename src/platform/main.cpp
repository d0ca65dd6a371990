#include <emscripten.h>

#include "platform/application.h"
#include "platform/browser.h"

int main() {
    using namespace tickscope;
    auto screen = Screen::open();
    if (!screen) {
        browser::send({{"type", "no-webgl"}});
        return 0;
    }
    static Application application(std::move(screen));
    emscripten_set_main_loop([] { application.tick(); }, 0, false);
}
