//! The list of passes in the manual is made from the passes. `UPDATE_EXPECT=1` rewrites it.

use firlab_pipeline::{lacking, passes};

#[test]
fn the_manual_lists_every_pass() {
    let mut page = String::from(
        "# Passes\n\nEach pass has Flang's name, and is a flag of [`firlab opt`](opt.md).\n\n",
    );
    page += "| Pass | What it does |\n| --- | --- |\n";
    passes().for_each(|pass| page += &format!("| `{}` | {} |\n", pass.name, pass.doc));
    page +=
        "\n## Options\n\n| Pass | Option | Default | What it does |\n| --- | --- | --- | --- |\n";
    for (pass, option) in
        passes().flat_map(|pass| pass.options.iter().map(move |option| (pass, option)))
    {
        let default = format!("`{}`", option.default).replace("``", "none");
        page += &format!("| `{}` | `{}` | {default} | {} |\n", pass.name, option.name, option.doc);
    }
    page += "\n## Passes of fir-opt that firlab lacks\n\nAsking for one is refused by name.\n\n";
    let names: Vec<_> = lacking().map(|name| format!("`{name}`")).collect();
    page += &names.chunks(3).map(|line| line.join(", ")).collect::<Vec<_>>().join(",\n");
    expect_test::expect_file!["../../../docs/passes.md"].assert_eq(&(page + ".\n"));
}
