/* What a recorded C or C++ program calls. It includes nothing, and so brings no name that a learner's
   global, such as `index` or `y1`, could collide with. */
#ifdef __cplusplus
extern "C" {
#endif
extern int teen_shark_choices[];
int teen_shark_enter(void);
void teen_shark_leave(int *depth);
void teen_shark_event(int depth, int site);
void teen_shark_pass(int depth, int site);
void teen_shark_variable(int variable);
void teen_shark_open(char bracket);
void teen_shark_close(char bracket);
void teen_shark_text(const char *text);
void teen_shark_number(long long number);
int teen_shark_kept(long long length);
int teen_shark_readable(const volatile void *start, int item_size, int count);
int teen_shark_guess(int item_size, int row_length);
#ifdef __cplusplus
}
#endif

#define TEEN_SHARK_LIST(index, length, item) \
    { teen_shark_open('['); \
      for (signed index = 0, index##_end = teen_shark_kept(length); index < index##_end; index++) { item } \
      teen_shark_close(']'); }

#if defined(__cplusplus)
#define TEEN_SHARK_ENTER teen_shark::Call teen_shark_call;
#define TEEN_SHARK_DEPTH teen_shark_call.depth
#define TEEN_SHARK_IS_PLAIN(pointer) teen_shark::is_plain(pointer)

namespace teen_shark {
struct Call {
    int depth = teen_shark_enter();
    ~Call() { teen_shark_leave(&depth); }
};

/* Of the overloads that fit a value, the one of the highest rank writes it. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void write(const T &value);
template <int> void get();

/* Memory beyond an array may be read as these, as they own nothing. */
template <class T> bool is_plain(const T *) { return __has_trivial_destructor(T); }

template <class T> void write_as(const T &, Rank<0>) { teen_shark_text("null,"); }

template <class T> auto write_as(const T &number, Rank<1>) -> decltype(void(static_cast<long long>(number))) {
    teen_shark_number(static_cast<long long>(number));
}

template <class T> auto write_as(T *const &pointer, Rank<3>) -> decltype(void(sizeof(T))) {
    int length = teen_shark_readable(pointer, sizeof(T), __is_class(T) ? 1 : teen_shark_guess(sizeof(T), 0));
    if (length == 1) write(*pointer);
    else TEEN_SHARK_LIST(index, length, write(pointer[index]);)
}

template <class T, int N> void write_as(T (*const &rows)[N], Rank<4>) {
    int length = teen_shark_readable(rows, sizeof *rows, teen_shark_guess(sizeof *rows, N));
    TEEN_SHARK_LIST(index, length, write(rows[index]);)
}

template <class T> auto write_as(const T &owner, Rank<2>) -> decltype(void(*owner), void(owner.get())) {
    if (owner.get()) write(*owner);
    else teen_shark_text("null,");
}

template <class T> auto write_as(const T &maybe, Rank<2>) -> decltype(void(*maybe), void(maybe.has_value())) {
    if (maybe.has_value()) write(*maybe);
    else teen_shark_text("null,");
}

template <int N, class T> void write_from(const T &, char (*)[1]) {}
template <int N, class T, int Left> void write_from(const T &tuple, char (*)[Left]) {
    write(get<N>(tuple));
    write_from<N + 1>(tuple, (char (*)[Left - 1]) nullptr);
}

template <template <class...> class T, class... Parts>
auto write_as(const T<Parts...> &tuple, Rank<2>) -> decltype(void(tuple_cat(tuple)), void(get<0>(tuple))) {
    teen_shark_open('[');
    write_from<0>(tuple, (char (*)[sizeof...(Parts) + 1]) nullptr);
    teen_shark_close(']');
}

template <class T> auto write_as(const T &pair, Rank<3>) -> decltype(void(pair.first), void(pair.second)) {
    teen_shark_open('[');
    write(pair.first);
    write(pair.second);
    teen_shark_close(']');
}

template <class T> auto write_as(const T &items, Rank<4>) -> decltype(void(*items.begin()), void(items.size())) {
    auto item = items.begin();
    TEEN_SHARK_LIST(index, items.size(), write(*item); ++item;)
}

template <class T> auto write_as(const T &map, Rank<5>) -> decltype(void(sizeof(typename T::mapped_type))) {
    teen_shark_text("{\"=\":");
    write_as(map, Rank<4>());
    teen_shark_close('}');
}

template <class T> auto write_as(const T &text, Rank<5>) -> decltype(void(text.c_str())) { teen_shark_text("null,"); }

template <class T, int N> void write_as(const T (&items)[N], Rank<6>) { TEEN_SHARK_LIST(index, N, write(items[index]);) }

template <class T> auto write_as(const T &record, Rank<6>) -> decltype(record.teen_shark_fields()) {
    teen_shark_open('{');
    record.teen_shark_fields();
    teen_shark_close('}');
}

/* The fields of a base class stand among those of the class itself. One from the library has none. */
template <class T> auto write_base(const T &base, int) -> decltype(base.teen_shark_fields()) { base.teen_shark_fields(); }
template <class T> void write_base(const T &base, long) {
    teen_shark_text("\"base\":");
    write(base);
}

inline int nesting = 0;
template <class T> void write(const T &value) {
    if (++nesting > 6) teen_shark_text("null,"); /* pointers may go round in a circle */
    else write_as(value, Rank<6>());
    nesting--;
}
}

#else
#define TEEN_SHARK_DEPTH teen_shark_depth
#define TEEN_SHARK_IS_PLAIN(pointer) 1
#ifdef __GNUC__
#define TEEN_SHARK_ENTER signed teen_shark_depth __attribute__((cleanup(teen_shark_leave))) = teen_shark_enter();
#else /* the caller's next event puts the depth right */
#define TEEN_SHARK_ENTER signed teen_shark_depth = teen_shark_enter();
#endif
#endif
