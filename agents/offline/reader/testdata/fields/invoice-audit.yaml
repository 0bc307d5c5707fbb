format: 1
agent: invoice-audit
prompt: Use the invoice-audit subagent to check invoice INV-58213.
tools:
  - name: mcp__payables__readScan
    description: Reads a scanned supplier invoice and compares its bank account with the one on file.
    input: {invoiceNo: INV-58213}
    result: {legible: true, ocrConfidence: 0.98, bankAccount: unchanged, remarks: ok}
  - name: mcp__payables__matchOrder
    description: Matches an invoice with its purchase order and recommends pay, hold or reject.
    input: {invoiceNo: INV-58213}
    result: {recommendation: pay, amountDue: 3418.75}
names:
  legible: [readable]
  ocrConfidence: [OCR score, scan quality]
  bankAccount: [bank details, IBAN]
  recommendation: [decision]
  amountDue: [amount, total]
  subject: [invoice, scan, bill]
report:
  verdict: recommendation
  reason: remarks
  always: [recommendation, amountDue, ocrConfidence]
  stop_when: not legible
  warn_when: bankAccount == "changed" or ocrConfidence < 0.9
cases:
  clean: {}
  flagged: {bankAccount: changed, remarks: the account printed on the invoice is not the one on file for this supplier}
  stopped: {legible: false, ocrConfidence: 0.31, remarks: the lower half of the page is blacked out}
  barely: {ocrConfidence: 0.88, remarks: a stamp covers some digits of the total}
