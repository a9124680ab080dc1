# Coda, for documents with tables.
server:
  command: uvx
  args: [coda-mcp-server==1.2.1]
  env: {CODA_API_KEY: dummy}
reads: [coda.whoami, coda.get_*, coda.list_*]
requests:
  - say: which coda account is this
    means: coda.whoami
  - say: show my coda docs
    means: coda.list_docs
  - say: search coda for docs about onboarding
    means: coda.list_docs
    values: {query: onboarding}
  - say: docs I've starred in Coda
    means: coda.list_docs
    values: {is_starred: true}
  - say: info on doc Xk29fLq0aB
    means: coda.get_doc_info
    values: {doc_id: Xk29fLq0aB}
  - say: start a new coda doc called Offsite planning
    means: coda.create_doc
    values: {title: Offsite planning}
  - say: make a copy of doc Xk29fLq0aB titled "Roadmap 2027"
    means: coda.create_doc
    values: {title: Roadmap 2027, source_doc: Xk29fLq0aB}
  - say: change the title of doc r7TnW3pYc1 to Hiring tracker
    means: coda.update_doc
    values: {doc_id: r7TnW3pYc1, title: Hiring tracker}
  - say: trash the doc Zp41mVb8sE
    means: coda.delete_doc
    values: {doc_id: Zp41mVb8sE}
  - say: what pages are in doc Xk29fLq0aB
    means: coda.list_pages
    values: {doc_id: Xk29fLq0aB}
  - say: add a page "Meeting notes" to doc r7TnW3pYc1
    means: coda.create_page
    values: {doc_id: r7TnW3pYc1, name: Meeting notes}
  - say: in doc Xk29fLq0aB create page Budget with subtitle "first draft"
    means: coda.create_page
    values: {doc_id: Xk29fLq0aB, name: Budget, subtitle: first draft}
  - say: hide the page Salaries in doc r7TnW3pYc1
    means: coda.update_page
    values: {doc_id: r7TnW3pYc1, page_id_or_name: Salaries, is_hidden: true}
  - say: rename page Ideas to Backlog in doc Xk29fLq0aB
    means: coda.update_page
    values: {doc_id: Xk29fLq0aB, page_id_or_name: Ideas, name: Backlog}
  - say: please remove page canvas-9Hq2LmT from the doc Zp41mVb8sE
    means: coda.delete_page
    values: {doc_id: Zp41mVb8sE, page_id_or_name: canvas-9Hq2LmT}
  - say: export the Overview page of doc Xk29fLq0aB as markdown
    means: coda.begin_page_content_export
    values: {doc_id: Xk29fLq0aB, page_id_or_name: Overview, output_format: markdown}
  - say: does doc r7TnW3pYc1 have any tables?
    means: coda.list_tables
    values: {doc_id: r7TnW3pYc1}
  - say: details for table grid-4sKd81 in doc r7TnW3pYc1
    means: coda.get_table
    values: {doc_id: r7TnW3pYc1, table_id_or_name: grid-4sKd81}
  - say: what colums does the Candidates table have, doc r7TnW3pYc1
    means: coda.list_columns
    values: {doc_id: r7TnW3pYc1, table_id_or_name: Candidates}
  - say: first 25 rows of table Expenses in doc Xk29fLq0aB
    means: coda.list_rows
    values: {doc_id: Xk29fLq0aB, table_id_or_name: Expenses, limit: 25}
  - say: show me everything in the Vendors table of doc Zp41mVb8sE
    means: coda.list_rows
    values: {doc_id: Zp41mVb8sE, table_id_or_name: Vendors}
  - say: doc r7TnW3pYc1 table Candidates row i-7bQx20
    means: coda.get_row
    values: {doc_id: r7TnW3pYc1, table_id_or_name: Candidates, row_id_or_name: i-7bQx20}
  - say: drop row i-3mZa95 from Expenses in doc Xk29fLq0aB
    means: coda.delete_row
    values: {doc_id: Xk29fLq0aB, table_id_or_name: Expenses, row_id_or_name: i-3mZa95}
  - say: delete rows i-1aa204, i-8kd331 and i-5pw760 from table Vendors, doc Zp41mVb8sE
    means: coda.delete_rows
    values: {doc_id: Zp41mVb8sE, table_id_or_name: Vendors, row_ids: [i-1aa204, i-8kd331, i-5pw760]}
  - say: click the Approve button on row i-3mZa95 of table Expenses in doc Xk29fLq0aB
    means: coda.push_button
    values: {doc_id: Xk29fLq0aB, table_id_or_name: Expenses, row_id_or_name: i-3mZa95, column_id_or_name: Approve}
  - say: named formulas in doc Xk29fLq0aB
    means: coda.list_formulas
    values: {doc_id: Xk29fLq0aB}
  - say: what's the value of formula TotalSpend in doc Xk29fLq0aB
    means: coda.get_formula
    values: {doc_id: Xk29fLq0aB, formula_id_or_name: TotalSpend}
  - say: how is the column Score set up in table Candidates of doc r7TnW3pYc1
    means: coda.get_column
    values: {doc_id: r7TnW3pYc1, table_id_or_name: Candidates, column_id_or_name: Score}
  - say: share doc Xk29fLq0aB with lena@example.com
    means: null
  - say: restore yesterday's version of doc r7TnW3pYc1
    means: null
