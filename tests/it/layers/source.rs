//! The crate's own source, less its tests: what each file uses, and the text in it.

use crate::support::project_file;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Token, UseTree};

/// Text in these is for developers.
const DEVELOPERS: [&str; 10] = [
    "expect",
    "panic",
    "assert",
    "debug_assert",
    "unreachable",
    "debug",
    "warn",
    "error",
    "eprintln",
    "include_str",
];

#[derive(Default)]
pub struct Module {
    /// As `game::shell`; the crate's root is empty.
    pub path: String,
    /// The files of ours that define what it names, by their paths.
    pub uses: Vec<String>,
    /// What it names in other crates.
    pub foreign: Vec<String>,
    pub literals: Vec<String>,
    /// The ids given to `text!` and `question!`, with the macro's name.
    pub messages: Vec<(String, String)>,
    named: Vec<Vec<String>>,
    /// What each name that it imports, and so may pass on, stands for.
    imports: BTreeMap<String, Vec<String>>,
    children: Vec<String>,
}

impl Module {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Module>> = LazyLock::new(|| {
            let mut modules = BTreeMap::new();
            read(Path::new(&project_file("src/lib.rs")), String::new(), &mut modules);
            let resolved = Vec::from_iter(modules.values().map(|module| {
                Vec::from_iter(module.named.iter().map(|named| resolve(&modules, module, named)))
            }));
            let mut modules = Vec::from_iter(modules.into_values());
            for (module, resolved) in modules.iter_mut().zip(resolved) {
                module.uses = resolved.iter().filter_map(|it| it.clone().ok()).collect();
                module.foreign = resolved.into_iter().filter_map(Result::err).collect();
            }
            modules
        });
        &ALL
    }

    fn child(&self, name: &str) -> String {
        if self.path.is_empty() { name.into() } else { format!("{}::{name}", self.path) }
    }

    fn import(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(it, path.clone()));
            }
            UseTree::Glob(_) => return self.named.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.extend((name != "self").then(|| name.to_string()));
        let alias = if alias == "self" { path[path.len() - 1].clone() } else { alias.to_string() };
        if path.len() > 1 {
            self.imports.insert(alias, path.clone());
        }
        self.named.push(path);
    }
}

fn read(file: &Path, path: String, modules: &mut BTreeMap<String, Module>) {
    let mut module = Module { path, ..Module::default() };
    module.visit_file(&syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap());
    for child in &module.children {
        let path = module.child(child);
        read(
            Path::new(&project_file(&format!("src/{}.rs", path.replace("::", "/")))),
            path,
            modules,
        );
    }
    modules.insert(module.path.clone(), module);
}

/// The file that defines what `named` names in `from`, or else the path in another crate.
fn resolve(
    modules: &BTreeMap<String, Module>,
    from: &Module,
    named: &[String],
) -> Result<String, String> {
    let mut here = from;
    for (index, name) in named.iter().enumerate() {
        here = match name.as_str() {
            "self" => here,
            "crate" => &modules[""],
            "super" => &modules[here.path.rsplit_once("::").map_or("", |(parent, _)| parent)],
            _ if here.children.contains(name) => &modules[&here.child(name)],
            _ => match here.imports.get(name).filter(|path| path[0] != *name) {
                Some(path) => return resolve(modules, here, &[path, &named[index + 1..]].concat()),
                None if index == 0 => return Err(named.join("::")),
                None => break,
            },
        };
    }
    Ok(here.path.clone())
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| {
        let is_test = |tokens: String| tokens == "test" || tokens.starts_with("all (test");
        it.meta.require_list().is_ok_and(|list| is_test(list.tokens.to_string()))
    })
}

impl<'a> Visit<'a> for Module {
    fn visit_item(&mut self, item: &'a Item) {
        match item {
            Item::Mod(it) if is_for_tests(&it.attrs) => {}
            Item::Use(it) if is_for_tests(&it.attrs) => {}
            Item::Mod(it) if it.content.is_none() => self.children.push(it.ident.to_string()),
            Item::Use(it) => self.import(&it.tree, Vec::new()),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_attribute(&mut self, _: &'a Attribute) {}

    fn visit_visibility(&mut self, _: &'a syn::Visibility) {}

    fn visit_path(&mut self, path: &'a syn::Path) {
        if path.segments.len() > 1 {
            self.named.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_lit_str(&mut self, literal: &'a syn::LitStr) {
        self.literals.push(literal.value());
    }

    fn visit_expr_method_call(&mut self, call: &'a syn::ExprMethodCall) {
        match DEVELOPERS.iter().any(|name| call.method == name) {
            true => self.visit_expr(&call.receiver),
            false => visit::visit_expr_method_call(self, call),
        }
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        let name = call.path.segments.last().unwrap().ident.to_string();
        // Not every macro takes expressions, so its messages are found in its text.
        let written = format!("{name} ! ({})", call.tokens);
        for (kind, opening) in [("text", "text ! (\""), ("question", "question ! (\"")] {
            let ids = written.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
            self.messages.extend(ids.map(|id| (kind.into(), id.into())));
        }
        if let (false, Ok(arguments)) = (
            DEVELOPERS.contains(&&*name),
            call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated),
        ) {
            let mut inner = Self::default();
            arguments.iter().for_each(|argument| inner.visit_expr(argument));
            self.named.extend(inner.named);
            self.literals.extend(inner.literals);
        }
    }
}
